//! What the command prints.

use std::io::{self, Write};

use bfs_cli::Printer;

use crate::Route;

/// As much as was asked about the jumps.
#[derive(Clone, Debug)]
pub(super) enum Answer {
    Jumps(usize),
    Route(Route),
}

impl Answer {
    pub(super) fn jumps(&self) -> usize {
        match self {
            Self::Jumps(jumps) => *jumps,
            Self::Route(route) => route.len(),
        }
    }

    pub(super) fn write(&self, mut out: impl Write) -> io::Result<()> {
        let Self::Route(route) = self else { return writeln!(out, "{}", self.jumps()) };
        let mut printer = Printer::new(out);
        for jump in route.iter() {
            printer.line([jump.point, jump.from.number().into(), jump.to.number().into()], b' ')?;
        }
        printer.finish()
    }
}
