//! The goals of one search.

use bfs_core::Cell;

/// Most mazes have one goal, which is quick to test for. A drawing may mark any number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goals<'a> {
    /// This is `None` if it is a wall or lies outside the maze.
    pub(crate) first: Option<Cell>,
    /// These are sorted.
    pub(crate) others: &'a [Cell],
}

impl Goals<'_> {
    #[inline]
    pub(crate) fn contains(&self, cell: &Cell) -> bool {
        Some(*cell) == self.first || self.others.binary_search(cell).is_ok()
    }
}
