//! The estimates of `heuristic.rs`, computed on a board's packed tiles with small tables.

use bfs_core::Cost;

use crate::tiles::Tiles;
use crate::{Board, Shape};

/// The estimates that need no large table, for one goal.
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

#[cfg(test)]
mod tests {
    use itertools::{iproduct, Itertools};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::heuristic::{linear_conflict, manhattan, misplaced};

    fn assert_equal_to_plain(estimates: &Estimates, board: Board, goal: Board) {
        let packed = [Estimates::misplaced, Estimates::manhattan, Estimates::linear_conflict]
            .map(|estimate| estimate(estimates, board.tiles) as usize);
        let plain = [misplaced, manhattan, linear_conflict].map(|estimate| estimate(board, goal));
        assert_eq!(packed, plain, "{board:?} to {goal:?}");
    }

    /// Random boards seldom have a whole line in conflict, so the longest lines get every order.
    #[test]
    fn every_order_of_a_long_line_gets_the_plain_estimates() {
        for (rows, cols, stride) in [(2, 8, 1), (8, 2, 2)] {
            let goal = Shape::new(rows, cols).unwrap().solved();
            let (estimates, mut tiles) = (Estimates::new(goal), goal.tiles());
            for order in goal.tiles().into_iter().step_by(stride).take(8).permutations(8) {
                tiles.iter_mut().step_by(stride).zip(order).for_each(|(cell, tile)| *cell = tile);
                assert_equal_to_plain(&estimates, Board::new(goal.shape, &tiles).unwrap(), goal);
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_board_and_goal_get_the_plain_estimates(
            orders in prop::array::uniform2(Just((0..16_u8).collect_vec()).prop_shuffle()),
        ) {
            for shape in iproduct!(2..=8, 2..=8).filter_map(|(rows, cols)| Shape::new(rows, cols)) {
                let [board, goal] = orders.clone().map(|mut tiles| {
                    tiles.retain(|&tile| tile < shape.cells());
                    Board::new(shape, &tiles).unwrap()
                });
                assert_equal_to_plain(&Estimates::new(goal), board, goal);
            }
        }
    }
}
