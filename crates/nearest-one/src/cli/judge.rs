//! The problem as online judges set it.

use bfs_cli::{Calling, Judge, Parameter};

use super::print::Print;
use crate::parse::Setting;

/// One judge's form of the problem. The default is that of `acwing-173`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) setting: Setting,
    pub(super) print: Print,
    /// The most rows, and the most columns, in an input that the judge sets.
    pub(super) longest_side: usize,
}

const SINGLE: Rules =
    Rules { setting: Setting::Single, print: Print::Distances, longest_side: 1000 };
const BATCH: Rules = Rules { setting: Setting::Batch, longest_side: 182, ..SINGLE };
const ZEROS: Rules = Rules { setting: Setting::Zeros, print: Print::Array, longest_side: 100 };

impl Default for Rules {
    fn default() -> Self {
        SINGLE
    }
}

/// The judges that `--as` knows.
pub(super) const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-173", "矩阵距离", SINGLE),
    Judge::new("spoj-bitmap", "Bitmap: a count of cases first", BATCH),
    Judge::new(
        "leetcode-542",
        "01 Matrix: the distance to the nearest 0, printed as an array",
        ZEROS,
    )
    .called_by(Calling::solution("updateMatrix", Parameter::RowsOfNumbers)),
];
