//! The problem as online judges set it.

use std::io::{self, Write};

use bfs_cli::{Calling, Judge};

use crate::Moves;

/// One judge's form of the problem. The default is that of `acwing-1107`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    wants_empty_line: bool,
}

impl Rules {
    /// Writes the number of moves, and their letters on a second line.
    pub(super) fn write(self, moves: &Moves, mut out: impl Write) -> io::Result<()> {
        if moves.is_empty() && !self.wants_empty_line {
            writeln!(out, "0")
        } else {
            writeln!(out, "{}\n{moves}", moves.len())
        }
    }
}

const PLAIN: Rules = Rules { wants_empty_line: false };
const TWO_LINES: Rules = Rules { wants_empty_line: true };

impl Default for Rules {
    fn default() -> Self {
        PLAIN
    }
}

/// The judges that `--as` knows.
pub(super) const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-1107", "魔板: no second line for length 0", PLAIN),
    Judge::new("usaco-msquare", "Magic Squares: an empty second line for length 0", TWO_LINES)
        .called_by(Calling::Files("msquare")),
    Judge::new("luogu-p2730", "魔板: as usaco-msquare", TWO_LINES),
];
