//! Seeded inputs for the benchmarks. The README has the results.

use bfs_cli::Dice;
use bfs_core::Grid;

/// A square in which about `per_mille` of a thousand cells are true. Its border is true.
pub fn noise(side: usize, per_mille: usize) -> Grid<bool> {
    Dice::new(1).grid((side, side), true, |dice, _| dice.between(1, 1000) <= per_mille)
}

/// A square of which a quarter is walls, with none near the top left or the bottom right.
pub fn walls(side: usize) -> Grid<bool> {
    let is_inner = |diagonal| (20..2 * side - 20).contains(&diagonal);
    Dice::new(1)
        .grid((side, side), true, |dice, pos| dice.chance(25) && is_inner(pos.row + pos.col))
}
