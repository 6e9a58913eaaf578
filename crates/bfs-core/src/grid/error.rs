//! Rows that make no grid.

use std::fmt;

/// Why a [`Grid`](crate::Grid) could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// It has no rows or no columns.
    Empty,
    /// Its cells cannot be numbered with 32 bits.
    TooLarge,
    /// A row is not as long as the first.
    #[non_exhaustive]
    Ragged {
        /// That row, counted from 0.
        row: usize,
    },
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the grid has no cells"),
            Self::TooLarge => write!(f, "the grid has too many cells"),
            Self::Ragged { row } => write!(f, "row {row} is not as long as row 0"),
        }
    }
}

impl std::error::Error for GridError {}
