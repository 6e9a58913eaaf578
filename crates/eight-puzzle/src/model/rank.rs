//! Nine cells can be filled in 9! ways. With those numbered, a search can keep its marks in an
//! array of one byte for each, which the processor's cache can hold.

use super::SizedBoard;

/// The number of orders of nine tiles, and the orders in which the cells after each can be filled.
pub(crate) const ORDERS: usize = 362_880;
const LATER_ORDERS: [usize; 8] = [40_320, 5040, 720, 120, 24, 6, 2, 1];

impl<const ROOM: usize> SizedBoard<ROOM> {
    /// The place of a board of nine cells among all their orders, sorted as in a dictionary. Each
    /// smaller tile that comes after a cell could have stood in it, and so puts some orders ahead.
    #[inline]
    pub(crate) fn rank(&self) -> usize {
        // Four bits for each tile: how many smaller ones are still to come.
        let (mut smaller, mut rank) = (0x8_7654_3210_u64, 0);
        for (tile, orders) in self.tiles.iter().zip(LATER_ORDERS) {
            rank += orders * (smaller >> (4 * tile) & 15) as usize;
            smaller = smaller.wrapping_sub(0x1_1111_1110 << (4 * tile));
        }
        rank
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::Shape;

    #[test]
    #[ignore = "slow"]
    fn ranks_count_the_orders() {
        let shape = Shape { rows: 3, cols: 3 };
        let board =
            |order: Vec<u8>| SizedBoard::<9> { tiles: order.try_into().unwrap(), shape, blank: 0 };
        assert!((0..9).permutations(9).map(|order| board(order).rank()).eq(0..ORDERS));
    }
}
