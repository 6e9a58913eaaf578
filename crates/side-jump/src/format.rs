//! An answer as text.

use std::io::{self, Write};

use bfs_input::Printer;

use crate::Jump;

/// As much as was asked about the jumps.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Jumps(usize),
    Route(Vec<Jump>),
}

impl Answer {
    pub(crate) fn jumps(&self) -> usize {
        match self {
            Self::Jumps(jumps) => *jumps,
            Self::Route(route) => route.len(),
        }
    }

    pub(crate) fn write(&self, mut out: impl Write) -> io::Result<()> {
        let Self::Route(route) = self else { return writeln!(out, "{}", self.jumps()) };
        let mut printer = Printer::new(out);
        for jump in route {
            printer.line([jump.point, jump.from.number().into(), jump.to.number().into()], b' ')?;
        }
        printer.finish()
    }
}
