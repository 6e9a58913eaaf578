//! Breadth-first search on small boards, with an array in place of the hash table.
//!
//! Nine cells can be filled in 9! ways. Number those, and one byte for each remembers the move that
//! reached it: a tenth of the memory, which the processor's cache can hold.

use bfs_core::Search;

use crate::solve::{report, Report};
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

/// What BFS finds on the default store, for boards of up to 9 cells.
pub(crate) fn bfs(space: Sliding, options: Options<'_>) -> Report {
    let cells = space.start().shape.cells();
    let (orders, weights) = (factorial(cells.into()), weights(cells));
    let index = |board: &Board| rank(board.tiles, &weights);
    let undo = |board: &Board, step: &Move| board.swap_blank(step.opposite());
    let mut search = Search::new(space).dense_with_undo(orders, index, undo).options(options);
    let path = search.bfs([space.start()], |board| space.is_goal(board));
    report(path, search.stats())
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
    fn it_finds_what_the_plain_search_finds() {
        for (rows, cols, stride) in [(2, 2, 1), (2, 3, 7), (4, 2, 2003), (3, 3, 40_009)] {
            let shape = Shape::new(rows, cols).unwrap();
            let orders = (0..shape.cells()).permutations(rows * cols).step_by(stride);
            for start in orders.map(|tiles| Board::new(shape, &tiles).unwrap()) {
                let space = Solver::new(shape.solved()).space(start);
                let mut search = Search::new(space);
                let path = search.bfs([start], |board| space.is_goal(board));
                let plain = report(path, search.stats()).into_parts();
                assert_eq!(bfs(space, Options::new()).into_parts(), plain, "{start}");
            }
        }
    }
}
