//! With no walls, a shortest way to a 1 can go along the 1's row first and then along a column.
//! So the two directions can be measured apart, and no queue is needed.
//!
//! ```text
//! matrix     in its row    down, then up: at most 1 more than the cell above, or below
//! 0 0 0 0    ∞ ∞ ∞ ∞       2 1 2 3
//! 0 1 0 0    1 0 1 2       1 0 1 2
//! 0 0 0 1    3 2 1 0       2 1 1 0
//! ```
//!
//! Cells of one row do not depend on each other in the vertical passes, so those are vectorised.

use std::ops::Add;

use bfs_core::Grid;

use crate::model::Distances;
use crate::{DistanceMap, Matrix};

impl Matrix {
    /// Each cell's distance to the nearest 1, or `None` if there is no 1.
    pub fn distances(&self) -> Option<DistanceMap> {
        // No distance reaches rows + cols. The longer side alone would be too little.
        let far = self.ones.rows() + self.ones.cols();
        self.has_a_one().then(|| {
            DistanceMap(match i16::try_from(far + 1) {
                Ok(_) => Distances::Narrow(sweep(&self.ones, far as i16)),
                Err(_) => Distances::Wide(sweep(&self.ones, far as u32)),
            })
        })
    }
}

/// `far` stands for infinity, and `far + 1` must fit a `D`.
fn sweep<D: Copy + Ord + From<u8> + Add<Output = D>>(ones: &Grid<bool>, far: D) -> Grid<D> {
    let (zero, one) = (D::from(0), D::from(1));
    let mut distances = ones.filled(zero);
    let mut previous = vec![far; ones.cols()];
    let mut relax = |row: &mut [D]| {
        for (distance, previous) in row.iter_mut().zip(&mut previous) {
            *distance = (*distance).min(*previous + one);
            *previous = *distance;
        }
    };

    for (index, ones) in ones.iter_rows().enumerate() {
        let row = distances.row_mut(index);
        let mut since_one = far;
        for (distance, &is_one) in row.iter_mut().zip(ones) {
            since_one = if is_one { zero } else { far.min(since_one + one) };
            *distance = since_one;
        }
        for distance in row.iter_mut().rev() {
            since_one = (*distance).min(since_one + one);
            *distance = since_one;
        }
        relax(row);
    }
    (0..ones.rows()).rev().for_each(|index| relax(distances.row_mut(index)));
    distances
}
