//! A table of each cell's distance from the start, which one search after another can fill.
//!
//! Wiping it would take as long as the maze is large, even after a search of a few steps. So each
//! search writes its distances above those of the last, and smaller entries count as blank.

use bfs_core::{Cell, Grid};

use crate::Maze;

pub(crate) struct Distances {
    entries: Grid<u32>,
    /// The entry that stands for a distance of 0.
    zero: u32,
    /// No entry is larger.
    largest: u32,
}

impl Distances {
    pub(crate) fn new(maze: &Maze) -> Self {
        Self { entries: maze.terrain.filled(0), zero: 1, largest: 0 }
    }

    /// Forgets every distance.
    pub(crate) fn clear(&mut self) {
        // A distance is less than the number of cells, so that many numbers must be left.
        let cells = self.entries.rows() * self.entries.cols();
        if ((u32::MAX - self.largest) as usize) < cells {
            (self.entries, self.largest) = (self.entries.filled(0), 0);
        }
        self.zero = self.largest + 1;
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, distance: usize) {
        let entry = self.zero + distance as u32;
        self.entries[cell] = entry;
        self.largest = self.largest.max(entry);
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<usize> {
        self.entries[cell].checked_sub(self.zero).map(|distance| distance as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clearing_forgets_even_when_the_numbers_run_out() {
        let maze: Maze = "...".parse().unwrap();
        let cells = Vec::from_iter(maze.terrain.cells());
        let mut distances = Distances { largest: u32::MAX - 10, ..Distances::new(&maze) };
        for _ in 0..8 {
            distances.clear();
            for (distance, &cell) in cells.iter().enumerate() {
                assert_eq!(distances.get(cell), None);
                distances.set(cell, distance);
                assert_eq!(distances.get(cell), Some(distance));
            }
        }
    }
}
