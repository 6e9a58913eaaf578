//! An answer as text.

use std::io::{self, Write};

use crate::model::letters;
use crate::{Board, Move};

/// What to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Print {
    /// The blank's moves as u, d, l and r, or `unsolvable`
    Moves,
    /// The number of moves, or -1
    Steps,
    /// Every board on the way, with an empty line between them, or `unsolvable`
    Boards,
}

impl Print {
    pub(super) fn unsolvable(self) -> &'static str {
        if self == Self::Steps {
            "-1"
        } else {
            "unsolvable"
        }
    }

    pub(super) fn write(
        self,
        boards: &[Board],
        answers: &[Option<Vec<Move>>],
        mut out: impl Write,
    ) -> io::Result<()> {
        for (index, (board, moves)) in boards.iter().zip(answers).enumerate() {
            if index > 0 && self == Self::Boards {
                out.write_all(b"\n\n")?;
            }
            let text = match (self, moves) {
                (_, None) => self.unsolvable().into(),
                (Self::Moves, Some(moves)) => letters(moves),
                (Self::Steps, Some(moves)) => moves.len().to_string(),
                (Self::Boards, Some(moves)) => {
                    Vec::from_iter(board.along(moves).map(|board| board.to_string())).join("\n\n")
                }
            };
            writeln!(out, "{text}")?;
        }
        Ok(())
    }
}
