//! How states look. A state becomes its look as it is recorded, so the recorder keeps no states.

use std::fmt;

use bfs_core::{Cost, Pos};
use itertools::Itertools;
use serde_json::{json, Value};

use crate::Picture;

const LONGEST_TEXT: usize = 48;
const LONGEST_TILE: usize = 4;
const MOST_TILES: usize = 64;

/// How a [`Recorder`](crate::Recorder) shows states of type `S`.
pub struct Scene<'a, S> {
    pub(super) form: Form<'a, S>,
    pub(super) coloring: Coloring,
    pub(super) unit: Cost,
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
    /// States are strings. One of over 48 characters is shown by its two ends and its length.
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

    fn new(form: Form<'a, S>) -> Self {
        Self { form, coloring: Coloring::default(), unit: 1 }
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
            Form::Text(describe) => json!(abridged(&describe(state), LONGEST_TEXT)),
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

/// `text`, or if it has over `most` characters, its two ends and its length.
pub(super) fn abridged(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.to_owned();
    }
    let head: String = text.chars().take(most / 3).collect();
    let tail: String = text.chars().skip(length - most / 3).collect();
    format!("{head}…{tail} ({length} long)")
}
