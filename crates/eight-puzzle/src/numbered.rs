//! Breadth-first search on small boards, with an array in place of the hash table.
//!
//! Nine cells can be filled in 9! ways. Number those, and one byte for each remembers the move that
//! reached it: a tenth of the memory, which the processor's cache can hold.

use bfs_core::{store, Event, Limits, Outcome, Search, Stats};

use crate::model::Tiles;
use crate::{Board, Move, Sliding};

/// The place of `tiles` among all the orders of so many `cells`, sorted as in a dictionary.
#[inline(always)]
fn rank(tiles: Tiles, cells: u8) -> usize {
    // Four bits for each tile: how many smaller ones are still to come.
    let mut smaller: u64 = 0xFEDC_BA98_7654_3210;
    let mut rank = 0;
    for cell in 0..cells - 1 {
        let shift = 4 * tiles.at(cell);
        rank = rank * usize::from(cells - cell) + (smaller >> shift & 15) as usize;
        smaller = smaller.wrapping_sub(0x1111_1111_1111_1110 << shift);
    }
    rank
}

/// What [`crate::search`] finds by [`Algo::Bfs`](crate::Algo::Bfs), for boards of up to 9 cells.
pub(crate) fn bfs(
    [start, goal]: [Board; 2],
    limits: Limits,
    mut observer: impl FnMut(Event<'_, Board>),
) -> (Outcome<Vec<Move>>, Stats) {
    let (shape, cells) = (goal.shape, goal.shape.cells());
    let undo = |tiles: &Tiles, step: &Move| {
        let blank = tiles.blank();
        tiles.slide(shape.step(blank, step.opposite()).expect("the blank came from there"), blank)
    };
    let store = store::dense_with_undo(
        (1..=usize::from(cells)).product(),
        |&tiles| rank(tiles, cells),
        undo,
    );
    let show = |event: Event<'_, Tiles>| {
        observer(event.with_state(&Board { tiles: *event.state(), ..goal }))
    };
    let mut search = Search::new(Sliding::new(shape)).store(store).limits(limits).observer(show);
    let path = search.bfs([start.tiles], |&tiles| tiles == goal.tiles);
    (path.map(|path| path.into_parts().1), search.stats())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::{search, Algo, Shape};

    #[test]
    fn ranks_count_the_orders() {
        for cells in [4, 6, 9] {
            let orders = (0..cells).permutations(cells.into());
            let ranks = orders.map(|order| rank(Tiles::pack(order.into_iter()), cells));
            assert!(ranks.eq(0..(1..=usize::from(cells)).product()));
        }
    }

    #[test]
    fn it_finds_what_the_plain_search_finds() {
        for (rows, cols, stride) in [(2, 2, 1), (2, 3, 7), (4, 2, 2003), (3, 3, 40_009)] {
            let shape = Shape::new(rows, cols).unwrap();
            let orders = (0..shape.cells()).permutations(rows * cols).step_by(stride);
            for start in orders.map(|tiles| Board::new(shape, &tiles).unwrap()) {
                let ends = [start, shape.solved()];
                let plain = search(ends, Algo::Bfs, |_| 0, Limits::NONE, |_| ());
                assert_eq!(bfs(ends, Limits::NONE, |_| ()), plain, "{start}");
            }
        }
    }
}
