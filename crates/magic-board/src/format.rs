//! An answer as text.

use std::io::{self, Write};

use crate::Move;

/// What to print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Print {
    /// The number of moves and then, unless that is 0, their letters
    #[default]
    Both,
    /// The number of moves
    Steps,
    /// The letters
    Moves,
    /// The number and the letters, even if there are none
    #[cfg_attr(feature = "cli", value(skip))]
    TwoLines,
}

pub(crate) fn letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}

impl Print {
    pub(crate) fn write(self, moves: &[Move], mut out: impl Write) -> io::Result<()> {
        match self {
            Self::Moves => writeln!(out, "{}", letters(moves)),
            Self::Steps => writeln!(out, "{}", moves.len()),
            Self::Both if moves.is_empty() => writeln!(out, "0"),
            Self::Both | Self::TwoLines => writeln!(out, "{}\n{}", moves.len(), letters(moves)),
        }
    }
}
