//! How states look. A state becomes its look as it is recorded, so the recorder keeps no states.

use std::cell::{Ref, RefCell};
use std::fmt;
use std::hash::Hash;

use bfs_core::{Cost, Pos};
use itertools::Itertools;
use serde_json::{json, Value};

use super::floors::{Floors, Spot};
use super::json::cell_look;
use super::text::{abridged, Names, LONGEST_CAPTION, LONGEST_TEXT};
use crate::{MoveName, Picture};

const LONGEST_TILE: usize = 4;
const MOST_TILES: usize = 256;

/// How a [`Recorder`](crate::Recorder) shows states of type `S`.
pub struct Scene<'a, S> {
    pub(super) form: Form<'a, S>,
    pub(super) coloring: Coloring,
    pub(super) unit: Cost,
    /// The looks of the start and the goal.
    pub(super) ends: Option<[Value; 2]>,
    pub(super) heuristic: Option<String>,
    pub(super) blocked: Option<Function<'a, S, Vec<(Pos, &'static str)>>>,
    pub(super) ways_back: Option<Function<'a, S, Vec<S>>>,
    pub(super) flood_name: String,
    pub(super) notes: Vec<String>,
    moves: Option<Naming<'a, S>>,
    names: RefCell<Names>,
}

pub(super) enum Form<'a, S> {
    /// States are cells. With `lanes`, the rows have these names and the page scrolls along them.
    Map {
        ground: Picture<'a>,
        lanes: Option<Vec<String>>,
        floors: Box<RefCell<Floors>>,
        locate: Placing<'a, S>,
    },
    Boards {
        cols: usize,
        tiles: Function<'a, S, Vec<String>>,
    },
    Text(Function<'a, S, String>),
}

type Function<'a, S, T> = Box<dyn Fn(&S) -> T + 'a>;
type Placing<'a, S> = Box<dyn Fn(&S, &mut Floors) -> Pos + 'a>;
type Naming<'a, S> = Box<dyn Fn(&S, &S, usize) -> Option<MoveName> + 'a>;

/// What the color of an expanded cell tells, in a grid or lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Coloring {
    /// Which side of the search reached it.
    #[default]
    Sides,
    /// Which flood of [`Search::components`](bfs_core::Search::components) reached it.
    Floods,
    /// How far it is from a source.
    Distance,
}

impl<'a, S> Scene<'a, S> {
    /// States are strings. One of over 48 characters is shown where it differs from the first.
    pub fn text(describe: impl Fn(&S) -> String + 'a) -> Self {
        Self::new(Form::Text(Box::new(describe)))
    }

    /// States are boards `cols` wide. `tiles` gives the labels in reading order, an empty one for
    /// a blank. Up to 256 tiles are shown, and 4 characters of each.
    pub fn boards(cols: usize, tiles: impl Fn(&S) -> Vec<String> + 'a) -> Self {
        Self::new(Form::Boards { cols: cols.clamp(1, MOST_TILES), tiles: Box::new(tiles) })
    }

    /// States are cells of `ground`, and `locate` says which. Of the ground's paints, walls, the
    /// start, the goal and sources are shown, and so are its labels. Over about a million cells,
    /// it is shown in blocks.
    ///
    /// If a state is more than its cell, let `locate` give a pair of the [`Pos`] and the rest. The
    /// ground is then drawn once for each value of the rest, as a *floor* that is named by how
    /// the value prints with `{:?}`. With only a `Pos`, the second state to reach a cell goes on
    /// a second floor, and so on. Up to 64 floors are drawn, and a million cells in all.
    ///
    /// ```
    /// use bfs_core::Pos;
    /// use bfs_view::{Paint, Picture, Scene};
    ///
    /// let ground = || Picture::new(3, 4, |_| Paint::Empty);
    /// let walk = Scene::grid(ground(), |&(row, col): &(usize, usize)| Pos::new(row, col));
    /// let with_keys = Scene::grid(ground(), |&(pos, keys): &(Pos, u8)| (pos, keys));
    /// ```
    pub fn grid<P: Into<Spot>>(ground: Picture<'a>, locate: impl Fn(&S) -> P + 'a) -> Self
    where
        S: Hash,
    {
        Self::map(ground, None, locate)
    }

    /// As [`Scene::grid`], for a long ground with a few rows, named by `labels`. The view follows
    /// the search along it and never shrinks. Over about two million cells, the far end is cut off.
    pub fn lanes<P: Into<Spot>>(
        labels: &[&str],
        ground: Picture<'a>,
        locate: impl Fn(&S) -> P + 'a,
    ) -> Self
    where
        S: Hash,
    {
        let lanes = labels.iter().map(|label| abridged(label, LONGEST_TEXT)).collect();
        Self::map(ground, Some(lanes), locate)
    }

    /// Colors expanded cells by `coloring`. Boards and text ignore it.
    #[must_use]
    pub fn coloring(self, coloring: Coloring) -> Self {
        Self { coloring, ..self }
    }

    /// Shows a cost of `unit` as 1, for a search whose fractional weights were scaled up.
    #[must_use]
    pub fn cost_unit(self, unit: Cost) -> Self {
        Self { unit: unit.max(1), ..self }
    }

    /// Keeps `goal` in view from the first step, and shows both ends if no search was needed.
    #[must_use]
    pub fn ends(self, start: &S, goal: &S) -> Self {
        Self { ends: Some([self.look(start), self.look(goal)]), ..self }
    }

    /// Names the heuristic in the header, if the engine uses one.
    #[must_use]
    pub fn heuristic(self, name: &str) -> Self {
        Self { heuristic: Some(abridged(name, 2 * LONGEST_TEXT)), ..self }
    }

    /// Names the moves between boards or strings, also on the backward side, whose events have none.
    ///
    /// `name(from, to, nth)` is the move from one state to the other. Should there be several,
    /// `nth` says which, counting from 0. On a map, a move is named by its direction instead.
    #[must_use]
    pub fn moves(self, name: impl Fn(&S, &S, usize) -> Option<MoveName> + 'a) -> Self {
        Self { moves: Some(Box::new(name)), ..self }
    }

    /// Shows on a map which cells a state has no move to, which no event can tell. Each comes with
    /// what is in the way, such as `"wall"`.
    #[must_use]
    pub fn blocked(self, cells: impl Fn(&S) -> Vec<(Pos, &'static str)> + 'a) -> Self {
        Self { blocked: Some(Box::new(cells)), ..self }
    }

    /// For a search whose path is read back from the depths, and not from parents. A cell's arrow
    /// then points to the first of its `neighbors` whose depth is one less.
    #[must_use]
    pub fn reading_back(self, neighbors: impl Fn(&S) -> Vec<S> + 'a) -> Self {
        Self { ways_back: Some(Box::new(neighbors)), ..self }
    }

    /// Calls what a flood fills by this `name`, such as `pond`.
    #[must_use]
    pub fn flood_name(self, name: &str) -> Self {
        Self { flood_name: abridged(name, LONGEST_TEXT), ..self }
    }

    /// Adds a sentence below the legend, such as one on what the moves do.
    #[must_use]
    pub fn note(mut self, sentence: &str) -> Self {
        self.notes.push(abridged(sentence, LONGEST_CAPTION));
        self
    }

    fn map<P: Into<Spot>>(
        ground: Picture<'a>,
        lanes: Option<Vec<String>>,
        locate: impl Fn(&S) -> P + 'a,
    ) -> Self
    where
        S: Hash,
    {
        let floors = Box::new(RefCell::new(Floors::new(ground.size())));
        let place = move |state: &S, floors: &mut Floors| floors.place(state, locate(state).into());
        let meaning = ground.meaning().map(str::to_owned);
        let scene = Self::new(Form::Map { ground, lanes, floors, locate: Box::new(place) });
        meaning.iter().fold(scene, |scene, meaning| scene.note(meaning))
    }

    fn new(form: Form<'a, S>) -> Self {
        Self {
            form,
            coloring: Coloring::default(),
            unit: 1,
            ends: None,
            heuristic: None,
            blocked: None,
            ways_back: None,
            flood_name: "flood".into(),
            notes: Vec::new(),
            moves: None,
            names: RefCell::default(),
        }
    }

    /// All that the page learns of the `nth` move between two states, which may be its own `step`.
    pub(super) fn move_look(
        &self,
        [from, to]: [&S; 2],
        nth: usize,
        step: Option<&impl fmt::Debug>,
    ) -> Option<Value> {
        let name = match (&self.form, &self.moves) {
            (Form::Map { .. }, _) => None,
            (_, Some(name)) => name(from, to, nth),
            (_, None) => MoveName::of(step?),
        };
        Some(name?.to_json(|| match &self.form {
            Form::Text(describe) => Some([from, to].map(describe)),
            _ => None,
        }))
    }

    /// The cell that `state` is, in a scene that has cells.
    pub(super) fn locate(&self, state: &S) -> Option<Pos> {
        match &self.form {
            Form::Map { locate, floors, .. } => Some(locate(state, &mut floors.borrow_mut())),
            _ => None,
        }
    }

    pub(super) fn floors(&self) -> Option<Ref<'_, Floors>> {
        match &self.form {
            Form::Map { floors, .. } => Some(floors.borrow()),
            _ => None,
        }
    }

    /// What a table calls `state`. Names are told apart even if only spaces lie between them.
    pub(super) fn name(&self, state: &S) -> String {
        match &self.form {
            Form::Map { lanes, floors, locate, .. } => {
                let place = locate(state, &mut floors.borrow_mut());
                let (pos, floor) = floors.borrow().describe(place);
                let row = lanes.as_ref().and_then(|lanes| lanes.get(pos.row).cloned());
                let parts = [row.unwrap_or(pos.row.to_string()), pos.col.to_string()];
                format!("({})", parts.into_iter().chain(floor).join(", "))
            }
            Form::Boards { cols, tiles } => {
                let tiles = tiles(state).into_iter().take(MOST_TILES);
                let tiles = tiles.map(|tile| if tile.is_empty() { "_".into() } else { tile });
                let tiles = tiles.map(|tile| abridged(&tile, 3 * LONGEST_TILE)).collect_vec();
                let is_wide = tiles.iter().any(|tile| tile.chars().count() > 1);
                tiles.chunks(*cols).map(|row| row.join(if is_wide { "," } else { "" })).join("/")
            }
            Form::Text(describe) => match self.names.borrow_mut().of(&describe(state)) {
                name if name.is_empty() || name.contains([' ', ',']) => format!("“{name}”"),
                name => name,
            },
        }
    }

    /// All that the page learns of `state`. Its size is bounded, however large the state.
    pub(super) fn look(&self, state: &S) -> Value {
        match &self.form {
            Form::Map { .. } => self.locate(state).map(cell_look).into(),
            Form::Boards { tiles, .. } => {
                let label = |tile: &String| tile.chars().take(LONGEST_TILE).collect::<String>();
                json!(tiles(state).iter().take(MOST_TILES).map(label).collect_vec())
            }
            Form::Text(describe) => json!(self.names.borrow_mut().of(&describe(state))),
        }
    }
}

impl<S> fmt::Debug for Scene<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene").field("coloring", &self.coloring).finish_non_exhaustive()
    }
}
