//! The matrix and its map of distances.

mod display;

use bfs_core::{Cell, Grid, Pos};

/// A grid of 0 and 1.
#[derive(Clone, PartialEq, Eq)]
pub struct Matrix {
    pub(crate) ones: Grid<bool>,
}

impl Matrix {
    /// The matrix with a 1 where `ones` is true.
    pub fn new(ones: Grid<bool>) -> Self {
        Self { ones: ones.with_border(false) }
    }

    /// Where the 1s are.
    pub fn ones(&self) -> &Grid<bool> {
        &self.ones
    }

    pub(crate) fn has_a_one(&self) -> bool {
        self.ones.iter_rows().any(|row| row.contains(&true))
    }
}

/// Each cell's Manhattan distance to the nearest 1.
#[derive(Clone)]
pub struct DistanceMap(pub(crate) Width);

/// Half the bytes are half the time, so distances that are sure to fit are kept in 16 bits.
#[derive(Clone)]
pub(crate) enum Width {
    Narrow(Grid<i16>),
    Wide(Grid<u32>),
}

impl DistanceMap {
    /// A map with the size of `matrix`, in which every distance is 0 until it is set.
    pub(crate) fn for_matrix(Matrix { ones }: &Matrix) -> Self {
        Self(match i16::try_from(ones.rows() + ones.cols()) {
            Ok(_) => Width::Narrow(ones.filled(0)),
            Err(_) => Width::Wide(ones.filled(0)),
        })
    }

    /// A distance is less than the rows and columns together, so it fits.
    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, distance: usize) {
        match &mut self.0 {
            Width::Narrow(grid) => grid[cell] = distance as i16,
            Width::Wide(grid) => grid[cell] = distance as u32,
        }
    }

    /// The number of rows and of columns, which are those of the matrix.
    pub(crate) fn shape(&self) -> (usize, usize) {
        match &self.0 {
            Width::Narrow(grid) => (grid.rows(), grid.cols()),
            Width::Wide(grid) => (grid.rows(), grid.cols()),
        }
    }

    /// The distance at `pos`. Panics outside the matrix.
    #[inline]
    pub fn at(&self, pos: Pos) -> u32 {
        match &self.0 {
            Width::Narrow(grid) => grid[pos] as u32,
            Width::Wide(grid) => grid[pos],
        }
    }

    /// The distances in each row, from the top.
    pub fn iter_rows(&self) -> impl Iterator<Item = impl Iterator<Item = u32> + '_> {
        (0..self.shape().0).map(move |row| {
            let (narrow, wide): (&[i16], &[u32]) = match &self.0 {
                Width::Narrow(grid) => (grid.row(row), &[]),
                Width::Wide(grid) => (&[], grid.row(row)),
            };
            narrow.iter().map(|&distance| distance as u32).chain(wide.iter().copied())
        })
    }

    /// A function from each position to that of a nearest 1, which panics outside the matrix.
    ///
    /// A cell shares a nearest 1 with any neighbor that is a step closer. One pass hands them
    /// down and to the right, and a second up and to the left.
    pub fn sources(&self) -> impl Fn(Pos) -> Pos {
        const UNKNOWN: u32 = u32::MAX;
        let (rows, cols) = self.shape();
        let distances: Vec<u32> = self.iter_rows().flatten().collect();
        let mut sources: Vec<u32> = (0..)
            .zip(&distances)
            .map(|(at, &distance)| if distance == 0 { at } else { UNKNOWN })
            .collect();
        let mut inherit = |heir: usize, from: usize| {
            if sources[heir] == UNKNOWN && distances[from] + 1 == distances[heir] {
                sources[heir] = sources[from];
            }
        };
        let earlier_neighbors =
            |at: usize| [at.checked_sub(cols), at.checked_sub(1).filter(|_| at % cols != 0)];
        for at in 0..rows * cols {
            earlier_neighbors(at).into_iter().flatten().for_each(|earlier| inherit(at, earlier));
        }
        for at in (0..rows * cols).rev() {
            earlier_neighbors(at).into_iter().flatten().for_each(|earlier| inherit(earlier, at));
        }
        move |pos| {
            let source = sources[pos.row * cols..][..cols][pos.col] as usize;
            Pos::new(source / cols, source % cols)
        }
    }
}
