//! A matrix and its answer as text.

use std::fmt;

use crate::{DistanceMap, Matrix};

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
