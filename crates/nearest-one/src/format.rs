//! A matrix and its answer as text.

use std::fmt;
use std::io::{self, Write};

use bfs_core::Pos;
use bfs_input::Printer;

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

/// What to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Print {
    /// Each cell's distance to the nearest 1
    Distances,
    /// The `row,col` of a nearest 1, counted from 0
    Sources,
    /// The distances as an array of arrays
    #[cfg_attr(feature = "cli", value(skip))]
    Array,
}

impl Print {
    pub(crate) fn write(
        self,
        matrix: &Matrix,
        map: Option<&DistanceMap>,
        out: impl Write,
    ) -> io::Result<()> {
        let [open, between_cells, between_rows, close] = match self {
            Self::Array => ["[[", ",", "],[", "]]\n"],
            Self::Distances | Self::Sources => ["", " ", "\n", "\n"],
        };
        let source_of = map.filter(|_| self == Self::Sources).map(DistanceMap::sources);
        let mut distances = map.filter(|_| self != Self::Sources).map(DistanceMap::iter_rows);
        let mut printer = Printer::new(out);
        for row in 0..matrix.ones.rows() {
            printer.text(if row == 0 { open } else { between_rows })?;
            if let Some(distances) = distances.as_mut().and_then(Iterator::next) {
                printer.numbers(distances, between_cells.as_bytes()[0])?;
                continue;
            }
            for col in 0..matrix.ones.cols() {
                printer.text(if col == 0 { "" } else { between_cells })?;
                match source_of.as_ref().map(|source_of| source_of(Pos::new(row, col))) {
                    Some(source) => {
                        printer.numbers([source.row as u32, source.col as u32], b',')?
                    }
                    None => printer.text("-1")?,
                }
            }
        }
        printer.text(close)?;
        printer.finish()
    }
}
