//! An answer as text.

use std::io::{self, Write};

use bfs_cli::Printer;
use bfs_core::Direction;

use crate::{Neighbors, Route};

/// What to print. The last three are judges' formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Print {
    /// One `row col` a line, both ends included
    Path,
    /// The number of moves; for octile moves, the length to 6 decimals
    Steps,
    /// The letters U, D, L and R (4 neighbors only)
    Moves,
    /// One `(row, col)` a line
    #[value(skip)]
    Tuples,
    /// `NO`, or `YES`, the number of moves and the letters
    #[value(skip)]
    Verdict,
    /// The number of cells on the route
    #[value(skip)]
    Cells,
}

/// How long a route is, in the measure of its [`Neighbors`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Length {
    Steps(usize),
    Octile(f64),
}

impl Length {
    pub(super) fn of(route: &Route, neighbors: Neighbors) -> Self {
        match neighbors {
            Neighbors::Octile => Self::Octile(route.distance()),
            Neighbors::Four | Neighbors::Eight => Self::Steps(route.moves.len()),
        }
    }
}

impl std::fmt::Display for Length {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Steps(steps) => write!(f, "{steps}"),
            Self::Octile(length) => write!(f, "{length:.6}"),
        }
    }
}

/// The letter of each straight step. A diagonal one has none.
pub(super) const LETTERS: [(char, Direction); 4] =
    [('U', Direction::Up), ('R', Direction::Right), ('D', Direction::Down), ('L', Direction::Left)];

pub(super) fn letters(moves: &[Direction]) -> String {
    let entry = |step: &Direction| LETTERS.iter().find(|(_, direction)| direction == step);
    moves.iter().filter_map(entry).map(|&(letter, _)| letter).collect()
}

impl Print {
    pub(super) fn no_route(self) -> &'static str {
        if self == Self::Verdict {
            "NO"
        } else {
            "-1"
        }
    }

    pub(super) fn write(
        self,
        route: Option<&Route>,
        neighbors: Neighbors,
        mut out: impl Write,
    ) -> io::Result<()> {
        let Some(route) = route else { return writeln!(out, "{}", self.no_route()) };
        match self {
            Self::Path => {
                let mut printer = Printer::new(out);
                route
                    .positions()
                    .try_for_each(|pos| printer.line([pos.row as u32, pos.col as u32], b' '))?;
                printer.finish()
            }
            Self::Steps => writeln!(out, "{}", Length::of(route, neighbors)),
            Self::Moves => writeln!(out, "{}", letters(&route.moves)),
            Self::Tuples => route.positions().try_for_each(|pos| writeln!(out, "{pos}")),
            Self::Verdict => writeln!(out, "YES\n{}\n{}", route.moves.len(), letters(&route.moves)),
            Self::Cells => writeln!(out, "{}", route.moves.len() + 1),
        }
    }
}
