//! An answer as text.

use std::io::{self, Write};

use bfs_cli::Printer;
use bfs_core::Pos;

use crate::{DistanceMap, Matrix};

/// What to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Print {
    /// Each cell's distance to the nearest 1
    Distances,
    /// The `row,col` of a nearest 1, counted from 0
    Sources,
    /// The distances as an array of arrays
    #[value(skip)]
    Array,
}

impl Print {
    pub(super) fn write(
        self,
        matrix: &Matrix,
        map: Option<&DistanceMap>,
        out: impl Write,
    ) -> io::Result<()> {
        let [open, between_cells, between_rows, close] = match self {
            Self::Array => ["[[", ",", "],[", "]]\n"],
            Self::Distances | Self::Sources => ["", " ", "\n", "\n"],
        };
        let nearest = if self == Self::Sources { matrix.nearest() } else { None };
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
                match nearest.as_ref().map(|nearest| nearest.pos(nearest[Pos::new(row, col)])) {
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
