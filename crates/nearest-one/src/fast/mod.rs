//! `--algo sweep`. With no walls, a shortest way to a 1 can go along the 1's row first and then along
//! a column. So the two directions can be measured apart, and no queue is needed.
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

use crate::model::Width;
use crate::{DistanceMap, Matrix};

/// There must be a 1.
pub(crate) fn by_sweep(Matrix { ones }: &Matrix) -> DistanceMap {
    // No distance reaches rows + cols. The longer side alone would be too little.
    let far = ones.rows() + ones.cols();
    DistanceMap(match i16::try_from(far + ones.cols() + 1) {
        Ok(_) => Width::Narrow(sweep(ones, far as i16)),
        Err(_) => Width::Wide(sweep(ones, far as u32)),
    })
}

/// A whole number of either width.
trait Distance: Copy + Ord + From<u8> + Add<Output = Self> {}
impl Distance for i16 {}
impl Distance for u32 {}

/// `far` and up stand for infinity, and `far + cols + 1` must fit a `D`.
fn sweep<D: Distance>(ones: &Grid<bool>, far: D) -> Grid<D> {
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
        along_row(ones, far, row);
        relax(row);
    }
    (0..ones.rows()).rev().for_each(|index| relax(distances.row_mut(index)));
    distances
}

/// Fills `row` with the distances to the 1s of that row alone.
///
/// Each cell waits for its neighbor, which is slow. But a block with no 1 is a plain slope, and is
/// filled all at once.
fn along_row<D: Distance>(ones: &[bool], far: D, row: &mut [D]) {
    const BLOCK: usize = 16;
    let (zero, one) = (D::from(0), D::from(1));
    let rising: [D; BLOCK] = std::array::from_fn(|at| D::from(at as u8 + 1));
    let falling: [D; BLOCK] = std::array::from_fn(|at| D::from((BLOCK - at) as u8));

    let mut left = far;
    for (block, ones) in row.chunks_mut(BLOCK).zip(ones.chunks(BLOCK)) {
        if ones == [false; BLOCK] {
            block.copy_from_slice(&rising.map(|steps| left + steps));
            left = left + rising[BLOCK - 1];
        } else {
            for (distance, &is_one) in block.iter_mut().zip(ones) {
                left = if is_one { zero } else { left + one };
                *distance = left;
            }
        }
    }

    let mut right = far;
    for (block, ones) in row.chunks_mut(BLOCK).zip(ones.chunks(BLOCK)).rev() {
        if ones == [false; BLOCK] {
            for (distance, steps) in block[..BLOCK].iter_mut().zip(falling) {
                *distance = (*distance).min(right + steps);
            }
            right = right + falling[0];
        } else {
            for distance in block.iter_mut().rev() {
                right = (*distance).min(right + one);
                *distance = right;
            }
        }
    }
}
