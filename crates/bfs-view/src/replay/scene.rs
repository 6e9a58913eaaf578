//! How states look. A state becomes its look as it is recorded, so the recorder keeps no states.

use std::cell::RefCell;
use std::fmt;

use bfs_core::{Cost, Pos};
use itertools::Itertools;
use serde_json::{json, Value};

use super::text::{abridged, Names, LONGEST_TEXT};
use crate::{MoveName, Picture};

const LONGEST_TILE: usize = 4;
const MOST_TILES: usize = 64;

/// How a [`Recorder`](crate::Recorder) shows states of type `S`.
pub struct Scene<'a, S> {
    pub(super) form: Form<'a, S>,
    pub(super) coloring: Coloring,
    pub(super) unit: Cost,
    /// The looks of the start and the goal.
    pub(super) ends: Option<[Value; 2]>,
    pub(super) heuristic: Option<String>,
    pub(super) blocked: Option<Function<'a, S, Vec<(Pos, &'static str)>>>,
    moves: Option<Naming<'a, S>>,
    names: RefCell<Names>,
}

pub(super) enum Form<'a, S> {
    /// States are cells. With `lanes`, the rows have these names and the page scrolls along them.
    Map {
        ground: Picture<'a>,
        lanes: Option<Vec<String>>,
        locate: Function<'a, S, Pos>,
    },
    Boards {
        cols: usize,
        tiles: Function<'a, S, Vec<String>>,
    },
    Text(Function<'a, S, String>),
}

type Function<'a, S, T> = Box<dyn Fn(&S) -> T + 'a>;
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
    /// a blank. Up to 64 tiles are shown, and 4 characters of each.
    pub fn boards(cols: usize, tiles: impl Fn(&S) -> Vec<String> + 'a) -> Self {
        Self::new(Form::Boards { cols: cols.clamp(1, MOST_TILES), tiles: Box::new(tiles) })
    }

    /// States are cells of `ground`, at `locate(state)`. Of the ground's paints, walls, the start,
    /// the goal and sources are shown. Over about a million cells, it is shown in blocks.
    pub fn grid(ground: Picture<'a>, locate: impl Fn(&S) -> Pos + 'a) -> Self {
        Self::new(Form::Map { ground, lanes: None, locate: Box::new(locate) })
    }

    /// As [`Scene::grid`], for a long ground with a few rows, named by `labels`. The view follows
    /// the search along it and never shrinks. Over about two million cells, the far end is cut off.
    pub fn lanes(labels: &[&str], ground: Picture<'a>, locate: impl Fn(&S) -> Pos + 'a) -> Self {
        let lanes = Some(labels.iter().map(|label| abridged(label, LONGEST_TEXT)).collect());
        Self::new(Form::Map { ground, lanes, locate: Box::new(locate) })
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

    fn new(form: Form<'a, S>) -> Self {
        Self {
            form,
            coloring: Coloring::default(),
            unit: 1,
            ends: None,
            heuristic: None,
            blocked: None,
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
            Form::Map { locate, .. } => Some(locate(state)),
            _ => None,
        }
    }

    /// All that the page learns of `state`. Its size is bounded, however large the state.
    pub(super) fn look(&self, state: &S) -> Value {
        match &self.form {
            Form::Map { locate, .. } => cell_look(locate(state)),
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

pub(super) fn cell_look(pos: Pos) -> Value {
    json!([pos.row, pos.col])
}
