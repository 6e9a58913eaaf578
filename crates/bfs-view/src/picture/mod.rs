//! A grid of paints, asked for one cell at a time so that a huge grid is never copied.

mod png;
mod shrink;
mod text;

use std::fmt;

use bfs_core::Pos;
use itertools::iproduct;

use crate::{Line, Paint};

/// The characters of a label that are kept.
const LONGEST_LABEL: usize = 12;

/// A drawing of a grid, for the terminal, a PNG, a [`Figure`](crate::Figure) or the ground of a
/// [`Scene`](crate::Scene).
///
/// A grid too large for its medium is drawn in blocks of cells. A block that holds the start, the
/// goal or any of the path shows that, and so does one with a source unless sources are everywhere.
pub struct Picture<'a> {
    rows: usize,
    cols: usize,
    paint: Box<dyn Fn(Pos) -> Paint + 'a>,
    label: Box<dyn Fn(Pos) -> Option<String> + 'a>,
    /// What the labels are, if there are any.
    meaning: Option<String>,
    names: Vec<(Paint, String)>,
}

impl<'a> Picture<'a> {
    /// A grid of more cells than this is drawn without its labels, and is not asked for them.
    pub const MOST_LABELS: usize = 4096;

    /// A picture of `rows` by `cols` cells. Each drawing calls `paint` once for every cell.
    pub fn new(rows: usize, cols: usize, paint: impl Fn(Pos) -> Paint + 'a) -> Self {
        let (rows, cols) = if rows == 0 || cols == 0 { (0, 0) } else { (rows, cols) };
        let (paint, label) = (Box::new(paint), Box::new(|_| None));
        Self { rows, cols, paint, label, meaning: None, names: Vec::new() }
    }

    /// Writes a short `label`, such as a distance, on each cell that has one. The terminal and a
    /// figure show labels where they fit, with `meaning` below: a sentence on what they are.
    #[must_use]
    pub fn labeled(
        self,
        meaning: impl Into<String>,
        label: impl Fn(Pos) -> Option<String> + 'a,
    ) -> Self {
        Self { label: Box::new(label), meaning: Some(meaning.into()), ..self }
    }

    /// Gives this kind of `paint` a `name` in the legend.
    #[must_use]
    pub fn named(mut self, paint: Paint, name: &str) -> Self {
        self.names.push((paint, name.to_owned()));
        self
    }

    pub(crate) fn name_of(&self, paint: Paint) -> Option<&str> {
        let given = self.names.iter().rfind(|(named, _)| named.kind().0 == paint.kind().0);
        given.map(|(_, name)| name.as_str()).or(paint.kind().1)
    }

    pub(crate) fn meaning(&self) -> Option<&str> {
        self.meaning.as_deref()
    }

    /// A cell's paint and its label, which may be empty.
    pub(crate) fn cell(&self, pos: Pos) -> (Paint, Line) {
        ((self.paint)(pos), self.label_at(pos))
    }

    /// The label of every cell in reading order, unless there are no labels or too many cells.
    pub(crate) fn labels(&self) -> Option<Vec<Line>> {
        let are_few = self.rows.saturating_mul(self.cols) <= Self::MOST_LABELS;
        let places = iproduct!(0..self.rows, 0..self.cols).map(|(row, col)| Pos::new(row, col));
        (self.meaning.is_some() && are_few).then(|| places.map(|pos| self.label_at(pos)).collect())
    }

    fn label_at(&self, pos: Pos) -> Line {
        Line::from((self.label)(pos).unwrap_or_default()).cut(LONGEST_LABEL)
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// The top left of the picture, no larger than `rows` by `cols`.
    pub(crate) fn corner(&self, rows: usize, cols: usize) -> Picture<'_> {
        Picture::new(rows.min(self.rows), cols.min(self.cols), &self.paint)
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} by {})", self.rows, self.cols)
    }
}
