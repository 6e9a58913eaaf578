//! The problem as online judges set it.

use bfs_cli::{Calling, Judge, Parameter};

/// One judge's form of the problem. By default a road is a count of points and their values.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rules {
    /// Only the generator asks, since the parser reads either form.
    pub(super) as_array: bool,
}

/// The judges that `--as` knows.
pub(super) const JUDGES: &[Judge<Rules>] = &[Judge::new(
    "leetcode-1824",
    "Minimum Sideway Jumps: an array, with no count",
    Rules { as_array: true },
)
.called_by(Calling::solution("minSideJumps", Parameter::Numbers))];
