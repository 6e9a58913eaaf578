//! The matrix and its map of distances.

use std::fmt;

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
}

/// Rows of 0 and 1, which parse back to the same matrix.
impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("\n"))
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Matrix").field(&self.lines()).finish()
    }
}

impl Matrix {
    fn lines(&self) -> Vec<String> {
        let digit = |&is_one: &bool| if is_one { '1' } else { '0' };
        self.ones.iter_rows().map(|row| row.iter().map(digit).collect()).collect()
    }
}

/// A line for each row, with spaces between the distances.
impl fmt::Display for DistanceMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, distances) in self.iter_rows().enumerate() {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            for (col, distance) in distances.enumerate() {
                write!(f, "{}{distance}", if col == 0 { "" } else { " " })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for DistanceMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<Vec<u32>> = self.iter_rows().map(Iterator::collect).collect();
        f.debug_tuple("DistanceMap").field(&rows).finish()
    }
}
