//! The problem as online judges set it.

use bfs_cli::{Calling, Judge};

/// One judge's form of the problem. The default is that of `acwing-1107`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rules {
    /// Whether a length of 0 is followed by an empty line for its moves.
    pub(super) wants_empty_line: bool,
}

const PLAIN: Rules = Rules { wants_empty_line: false };
const TWO_LINES: Rules = Rules { wants_empty_line: true };

/// The judges that `--as` knows.
pub(super) const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-1107", "魔板: no second line for length 0", PLAIN),
    Judge::new("usaco-msquare", "Magic Squares: an empty second line for length 0", TWO_LINES)
        .called_by(Calling::Files("msquare")),
    Judge::new("luogu-p2730", "魔板: as usaco-msquare", TWO_LINES),
];
