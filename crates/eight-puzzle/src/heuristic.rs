//! Estimates of the moves left. Each is the exact answer to an easier puzzle, so none is too high.
//!
//! None of them counts the blank: a move that brings a tile home moves the blank too.
//!
//! These are the definitions, written to be read. The searches get the same numbers sooner from
//! `packed.rs`, and the pattern databases are in `patterns/`.

use crate::Board;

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

/// If a tile could jump home in one move, each that is not at home would need one.
pub(crate) fn misplaced(board: Board, goal: Board) -> usize {
    board.positions().zip(goal.positions()).filter(|(at, home)| at != home).count()
}

/// If tiles could slide through each other, each would go straight home.
pub(crate) fn manhattan(board: Board, goal: Board) -> usize {
    board.positions().zip(goal.positions()).map(|(at, home)| at.manhattan(home)).sum()
}

/// Tiles that stay in one row or column cannot pass each other. So where tiles are in their home
/// line but in the wrong order, some must step out and back: two moves that Manhattan misses.
pub(crate) fn linear_conflict(board: Board, goal: Board) -> usize {
    let tiles = board.positions().zip(goal.positions());
    let in_row = |row: usize| {
        let own = tiles.clone().filter(|(at, home)| at.row == row && home.row == row);
        leavers(own.map(|(at, home)| (at.col, home.col)).collect())
    };
    let in_col = |col: usize| {
        let own = tiles.clone().filter(|(at, home)| at.col == col && home.col == col);
        leavers(own.map(|(at, home)| (at.row, home.row)).collect())
    };
    let from_rows: usize = (0..goal.shape().rows()).map(in_row).sum();
    let from_cols: usize = (0..goal.shape().cols()).map(in_col).sum();
    manhattan(board, goal) + 2 * (from_rows + from_cols)
}

/// The fewest tiles that must leave a line, given the place and the home of each along it.
///
/// Those that stay must be in order already, so the most that can stay are a longest increasing
/// subsequence of the homes. In the row `3 1 2` that is `1 2`, and one tile leaves.
fn leavers(mut line: Vec<(usize, usize)>) -> usize {
    line.sort_unstable();
    let homes: Vec<usize> = line.iter().map(|&(_, home)| home).collect();
    // `longest[last]` is the length of the longest such subsequence that ends at `last`.
    let mut longest = vec![1; homes.len()];
    for last in 0..homes.len() {
        for earlier in 0..last {
            if homes[earlier] < homes[last] {
                longest[last] = longest[last].max(longest[earlier] + 1);
            }
        }
    }
    homes.len() - longest.into_iter().max().unwrap_or(0)
}
