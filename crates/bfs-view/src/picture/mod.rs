//! A grid of paints, asked for one cell at a time so that a huge grid is never copied.

mod png;
mod shrink;
mod text;

use std::fmt;

use bfs_core::Pos;

use crate::Paint;

/// A drawing of a grid, for the terminal, a PNG or the ground of a [`Scene`](crate::Scene).
///
/// A grid too large for its medium is drawn in blocks of cells. A block that holds the start, the
/// goal or any of the path shows that, and so does one with a source unless sources are everywhere.
pub struct Picture<'a> {
    rows: usize,
    cols: usize,
    paint: Box<dyn Fn(Pos) -> Paint + 'a>,
}

impl<'a> Picture<'a> {
    /// A picture of `rows` by `cols` cells. Each drawing calls `paint` once for every cell.
    pub fn new(rows: usize, cols: usize, paint: impl Fn(Pos) -> Paint + 'a) -> Self {
        let (rows, cols) = if rows == 0 || cols == 0 { (0, 0) } else { (rows, cols) };
        Self { rows, cols, paint: Box::new(paint) }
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
