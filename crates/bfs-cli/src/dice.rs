//! Random choices that are the same on every platform.

use bfs_core::{Grid, Pos};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// A seeded source of choices for generators.
#[derive(Debug)]
pub struct Dice {
    random: ChaCha8Rng,
}

impl Dice {
    /// Dice that always fall the same way for one `seed`.
    pub fn new(seed: u64) -> Self {
        Self { random: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// A number from `least` to `most`, both included. It is `least` if `most` is less.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        self.random.random_range(least as u64..=most.max(least) as u64) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.between(0, 99) < percent
    }

    /// One of `options`. Panics if there are none.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.between(1, options.len()) - 1]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.random);
    }

    /// Rows and columns: one is `size`, and the other as often smaller as not.
    pub fn shape(&mut self, size: usize) -> (usize, usize) {
        let other = self.between(size.div_ceil(2), size);
        self.pick(&[(size, size), (size, size), (size, other), (other, size)])
    }

    /// A grid in which `cell` makes each value. Panics if the shape is one that no grid can have.
    pub fn grid<T: Clone>(
        &mut self,
        (rows, cols): (usize, usize),
        border: T,
        mut cell: impl FnMut(&mut Self, Pos) -> T,
    ) -> Grid<T> {
        let mut grid = Grid::new(rows, cols, border).expect("sizes are limited before generating");
        for row in 0..rows {
            for (col, value) in grid.row_mut(row).iter_mut().enumerate() {
                *value = cell(self, Pos::new(row, col));
            }
        }
        grid
    }
}
