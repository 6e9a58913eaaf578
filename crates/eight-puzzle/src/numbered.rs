//! Breadth-first search on small boards, with an array in place of the hash table.
//!
//! Nine cells can be filled in 9! ways. Number those, and one byte for each remembers the move that
//! reached it: a tenth of the memory, which the processor's cache can hold.

use bfs_core::{Observer, Search, Space};

use crate::solve::{report, show_as_board, Report};
use crate::tiles::Tiles;
use crate::{Board, Move, Options, Sliding};

/// For each cell, the orders in which the cells after it can be filled. Past the board it is 0.
type Weights = [usize; 8];

fn weights(cells: u8) -> Weights {
    std::array::from_fn(|cell| usize::from(cells).checked_sub(cell + 1).map_or(0, factorial))
}

fn factorial(count: usize) -> usize {
    (1..=count).product()
}

/// The place of `tiles` among all their orders, sorted as in a dictionary. Each smaller tile that
/// comes after a cell could have stood in it, and so puts that cell's weight of orders ahead.
#[inline]
fn rank(tiles: Tiles, weights: &Weights) -> usize {
    // Four bits for each tile: how many smaller ones are still to come.
    let mut smaller: u64 = 0xFEDC_BA98_7654_3210;
    let mut rank = 0;
    for cell in 0..8 {
        let shift = 4 * tiles.at(cell);
        rank += weights[usize::from(cell)] * (smaller >> shift & 15) as usize;
        smaller = smaller.wrapping_sub(0x1111_1111_1111_1110 << shift);
    }
    rank
}

/// The moves of [`Sliding`] on the tiles alone, which are half the size of a board.
struct Packed {
    /// For each cell of the blank, the cell that each move leads to.
    neighbors: [[Option<u8>; 4]; 16],
}

impl Space for Packed {
    type State = Tiles;
    type Move = Move;

    #[inline]
    fn successors(&self, tiles: &Tiles, mut emit: impl FnMut(Move, Tiles)) {
        let blank = tiles.blank();
        for step in Move::ALL {
            if let Some(cell) = self.neighbors[usize::from(blank)][step as usize] {
                emit(step, tiles.slide(cell, blank));
            }
        }
    }
}

/// What BFS finds on `space` with the default store, for boards of up to 9 cells.
pub(crate) fn bfs(space: Sliding, mut options: Options<'_>) -> Report {
    let (start, goal, cells) = (space.start(), space.goal(), space.start().shape.cells());
    let board = |&tiles: &Tiles| Board { tiles, ..start };
    let (orders, weights) = (factorial(cells.into()), weights(cells));
    let index = |&tiles: &Tiles| rank(tiles, &weights);
    let undo = |tiles: &Tiles, step: &Move| Some(board(tiles).swap_blank(step.opposite()).tiles);
    let search = Search::new(Packed { neighbors: start.shape.neighbors() });
    let mut search = search.dense_with_undo(orders, index, undo).limits(options.chosen_limits());
    let is_goal = |&tiles: &Tiles| tiles == goal.tiles;
    let (path, stats) = if options.is_watching() {
        let mut search = search.watch(|event| show_as_board(event, board, &mut options));
        (search.bfs([start.tiles], is_goal), search.stats())
    } else {
        (search.bfs([start.tiles], is_goal), search.stats())
    };
    report(start, path, stats)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::{Shape, Solver};

    #[test]
    fn ranks_count_the_orders() {
        for cells in [4, 6, 8, 9] {
            let (orders, weights) = ((0..cells).permutations(cells.into()), weights(cells));
            let ranks = orders.map(|order| rank(Tiles::pack(order.into_iter()), &weights));
            assert!(ranks.eq(0..(1..=usize::from(cells)).product()));
        }
    }

    #[test]
    #[ignore = "slow"]
    fn it_finds_what_the_plain_search_finds() {
        for (rows, cols, stride) in [(2, 2, 1), (2, 3, 7), (4, 2, 2003), (3, 3, 40_009)] {
            let shape = Shape::new(rows, cols).unwrap();
            let orders = (0..shape.cells()).permutations(rows * cols).step_by(stride);
            for start in orders.map(|tiles| Board::new(shape, &tiles).unwrap()) {
                let space = Solver::new(shape.solved()).space(start);
                let mut search = Search::new(space);
                let path = search.bfs([start], |board| space.is_goal(board));
                let plain = report(start, path, search.stats()).into_parts();
                assert_eq!(bfs(space, Options::new()).into_parts(), plain, "{start}");
            }
        }
    }
}
