//! Estimates of the moves left. Each is the exact answer to an easier puzzle, so none is too high.
//!
//! None of them counts the blank: a move that brings a tile home moves the blank too.

use bfs_core::Cost;

use crate::model::Tiles;
use crate::{Board, Shape};

/// The estimate that guides A* and IDA*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Heuristic {
    /// Manhattan up to 9 cells. Beyond, linear conflict, and the pattern database once a board proves hard.
    Auto,
    /// The tiles that are not at home.
    Misplaced,
    /// The rows and columns between each tile and its home.
    Manhattan,
    /// Manhattan, plus 2 for each tile that must leave its line to let others pass.
    LinearConflict,
    /// Exact costs for groups of up to five tiles, from tables built on first use.
    PatternDb,
}

/// The estimates that need no large table, for one goal.
#[derive(Clone, Debug)]
pub(crate) struct Estimates {
    shape: Shape,
    goal: Tiles,
    /// For each two cells and the two tiles in them, the sum of their distances home.
    pairs: [[u8; 256]; 8],
    /// By tile, the row and column of its home. The blank has none.
    homes: [[u8; 2]; 16],
}

impl Estimates {
    pub(crate) fn new(goal: Board) -> Self {
        let shape = goal.shape;
        let places = goal.homes().map(|home| shape.pos(home));
        let mut distances: [[u8; 16]; 16] = places
            .map(|home| std::array::from_fn(|cell| shape.pos(cell as u8).manhattan(home) as u8));
        let mut homes = places.map(|home| [home.row as u8, home.col as u8]);
        (distances[0], homes[0]) = ([0; 16], [u8::MAX; 2]);
        let pairs = std::array::from_fn(|pair| {
            std::array::from_fn(|tiles| {
                distances[tiles % 16][2 * pair] + distances[tiles / 16][2 * pair + 1]
            })
        });
        Self { shape, goal: goal.tiles, pairs, homes }
    }

    pub(crate) fn misplaced(&self, tiles: Tiles) -> Cost {
        let is_misplaced = |&cell: &u8| tiles.at(cell) != 0 && tiles.at(cell) != self.goal.at(cell);
        (0..self.shape.cells()).filter(is_misplaced).count() as Cost
    }

    #[inline]
    pub(crate) fn manhattan(&self, tiles: Tiles) -> Cost {
        let pairs = tiles.pairs().into_iter().zip(&self.pairs);
        pairs.map(|(pair, distances)| Cost::from(distances[usize::from(pair)])).sum()
    }

    /// Of the tiles that are in their home line, those that stay in it cannot pass each other. So
    /// all but a longest increasing run must step out and back. In `3 1 2` that is one tile, not two.
    #[inline]
    pub(crate) fn linear_conflict(&self, tiles: Tiles) -> Cost {
        // For each row and column, one bit for the end of the best run of each length.
        let mut ends = [[0_u8; 8]; 2];
        let (mut cell, mut leavers) = (0, 0);
        for row in 0..self.shape.rows {
            for col in 0..self.shape.cols {
                let home = self.homes[usize::from(tiles.at(cell))];
                for (axis, line) in [row, col].into_iter().enumerate() {
                    let ends = &mut ends[axis][usize::from(line & 7)];
                    let own = u8::from(home[axis] == line) << (home[1 - axis] & 7);
                    let later = *ends & own.wrapping_neg();
                    // The tile lengthens the longest run, or else takes the place of a later end.
                    *ends ^= own | (later & later.wrapping_neg());
                    leavers += Cost::from(later != 0);
                }
                cell += 1;
            }
        }
        self.manhattan(tiles) + 2 * leavers
    }
}
