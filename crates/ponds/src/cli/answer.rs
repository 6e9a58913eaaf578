//! The three answers that the command can print.

use std::io::{self, Write};

use bfs_cli::Printer;
use bfs_core::Grid;

/// As much as was asked about the ponds.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Count(usize),
    Sizes(Vec<u32>),
    Labels(Grid<u32>),
}

impl Answer {
    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Count(count) => *count,
            Self::Sizes(sizes) => sizes.len(),
            Self::Labels(labels) => {
                labels.iter_rows().flatten().max().map_or(0, |&last| last as usize)
            }
        }
    }

    pub(crate) fn write(&self, out: impl Write) -> io::Result<()> {
        let mut printer = Printer::new(out);
        match self {
            Self::Count(count) => printer.line([*count as u32], b' ')?,
            Self::Sizes(sizes) => sizes.iter().try_for_each(|&size| printer.line([size], b' '))?,
            Self::Labels(labels) => {
                labels.iter_rows().try_for_each(|row| printer.line(row.iter().copied(), b' '))?
            }
        }
        printer.finish()
    }
}
