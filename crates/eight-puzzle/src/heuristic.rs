//! Estimates of the moves left. Each is the exact answer to an easier puzzle, so none is too high.
//!
//! None of them counts the blank: a move that brings a tile home moves the blank too.
//! The pattern database is in `fast/`.

use bfs_core::{InlineVec, Pos};

use crate::model::shape::MOST_CELLS;
use crate::{Board, Shape};

/// The estimate that guides A* and IDA*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Heuristic {
    /// Manhattan up to 9 cells. Beyond, linear conflict, and up to 16 the pattern database once a board proves hard.
    Auto,
    /// The tiles that are not at home.
    Misplaced,
    /// The rows and columns between each tile and its home.
    Manhattan,
    /// Manhattan, plus 2 for each tile that must leave its line to let others pass.
    LinearConflict,
    /// Exact costs for groups of up to five tiles, from tables built on first use. For up to 16 cells.
    PatternDb,
}

/// The estimates for one goal. Each takes the tiles of a board in reading order.
pub(crate) struct Estimates {
    shape: Shape,
    /// Where each tile belongs.
    homes: Vec<Pos>,
    /// For each cell and each tile, the rows and columns from that cell to the tile's home.
    distances: Vec<[u8; MOST_CELLS]>,
}

impl Estimates {
    pub(crate) fn new(goal: Board) -> Self {
        let homes = Vec::from_iter([goal.blank()].into_iter().chain(goal.positions()));
        let mut distances = vec![[0; MOST_CELLS]; homes.len()];
        for (cell, from_cell) in distances.iter_mut().enumerate() {
            for tile in 1..homes.len() {
                from_cell[tile] = goal.shape.pos(cell as u8).manhattan(homes[tile]) as u8;
            }
        }
        Self { shape: goal.shape, homes, distances }
    }

    /// If a tile could jump home in one move, each that is not at home would need one.
    pub(crate) fn misplaced(&self, tiles: &[u8]) -> usize {
        self.apart(tiles).filter(|&distance| distance > 0).count()
    }

    /// If tiles could slide through each other, each would go straight home.
    pub(crate) fn manhattan(&self, tiles: &[u8]) -> usize {
        self.apart(tiles).sum()
    }

    /// Tiles that stay in one row or column cannot pass each other. So where tiles are in their home
    /// line but in the wrong order, some must step out and back: two moves that Manhattan misses.
    pub(crate) fn linear_conflict(&self, tiles: &[u8]) -> usize {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let home_at = |row: usize, col: usize| match tiles[row * cols + col] {
            0 => None,
            tile => Some(self.homes[usize::from(tile)]),
        };
        let in_row = |row: usize| {
            let homes = (0..cols).filter_map(|col| home_at(row, col));
            leavers(homes.filter(|home| home.row == row).map(|home| home.col))
        };
        let in_col = |col: usize| {
            let homes = (0..rows).filter_map(|row| home_at(row, col));
            leavers(homes.filter(|home| home.col == col).map(|home| home.row))
        };
        let leavers: usize = (0..rows).map(in_row).chain((0..cols).map(in_col)).sum();
        self.manhattan(tiles) + 2 * leavers
    }

    /// How far each of the `tiles` is from its home.
    fn apart<'a>(&'a self, tiles: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
        tiles
            .iter()
            .zip(&self.distances)
            .map(|(&tile, from_cell)| from_cell[usize::from(tile)].into())
    }
}

/// The fewest tiles that must leave a line, given their homes along it in the order that they stand.
///
/// Those that stay must be in order already, so the most that can stay are a longest increasing
/// subsequence of the homes. In the row `3 1 2` that is `1 2`, and one tile leaves.
fn leavers(homes: impl Iterator<Item = usize>) -> usize {
    // `ends[n]` is the least home in which such a subsequence of n + 1 tiles ends.
    let (mut ends, mut leavers) = (InlineVec::<usize, 16>::new(), 0);
    for home in homes {
        if ends.last().map_or(true, |&last| last < home) {
            ends.push(home);
        } else {
            let shorter = ends.partition_point(|&end| end < home);
            ends[shorter] = home;
            leavers += 1;
        }
    }
    leavers
}
