//! A table of each cell's depth, which one search after another can fill.
//!
//! Wiping it would take as long as the maze is large, even after a search of a few steps. So each
//! search writes its depths above those of the last, and smaller entries count as blank.

use bfs_core::{Cell, Grid};

use crate::Maze;

pub(crate) struct Depths {
    entries: Grid<u32>,
    /// The entry that stands for a depth of 0.
    zero: u32,
    /// No entry is larger.
    largest: u32,
}

impl Depths {
    pub(crate) fn new(maze: &Maze) -> Self {
        Self { entries: maze.terrain.filled(0), zero: 1, largest: 0 }
    }

    /// Forgets every depth.
    pub(crate) fn clear(&mut self) {
        // A depth is less than the number of cells, so that many numbers must be left.
        let cells = self.entries.rows() * self.entries.cols();
        if ((u32::MAX - self.largest) as usize) < cells {
            (self.entries, self.largest) = (self.entries.filled(0), 0);
        }
        self.zero = self.largest + 1;
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, depth: usize) {
        let entry = self.zero + depth as u32;
        self.entries[cell] = entry;
        self.largest = self.largest.max(entry);
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<usize> {
        self.entries[cell].checked_sub(self.zero).map(|depth| depth as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clearing_forgets_even_when_the_numbers_run_out() {
        let maze: Maze = "...".parse().unwrap();
        let cells = Vec::from_iter(maze.terrain.cells());
        let mut depths = Depths { largest: u32::MAX - 10, ..Depths::new(&maze) };
        for _ in 0..8 {
            depths.clear();
            for (depth, &cell) in cells.iter().enumerate() {
                assert_eq!(depths.get(cell), None);
                depths.set(cell, depth);
                assert_eq!(depths.get(cell), Some(depth));
            }
        }
    }
}
