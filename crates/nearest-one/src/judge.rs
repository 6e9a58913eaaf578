//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_input::{Judge, Notes};

use crate::format::Print;
use crate::parse::Setting;

/// One judge's form of the problem. The default is that of `acwing-173`.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) setting: Setting,
    pub(crate) print: Print,
    longest_side: usize,
}

const SINGLE: Rules =
    Rules { setting: Setting::Single, print: Print::Distances, longest_side: 1000 };
const BATCH: Rules = Rules { setting: Setting::Batch, longest_side: 182, ..SINGLE };
const ZEROS: Rules = Rules { setting: Setting::Zeros, print: Print::Array, longest_side: 100 };

impl Rules {
    /// The most rows, and the most columns, in an input that the judge sets.
    pub fn longest_side(&self) -> usize {
        self.longest_side
    }
}

impl Default for Rules {
    fn default() -> Self {
        SINGLE
    }
}

/// The judges that `--as` knows. A bundle's program is the file in `bundle/` that is named after
/// the constant of its rules.
pub const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-173", "矩阵距离", SINGLE),
    Judge::new("spoj-bitmap", "Bitmap: a count of cases first", BATCH).with_source_limit(50_000),
    Judge::new(
        "leetcode-542",
        "01 Matrix: the distance to the nearest 0, printed as an array",
        ZEROS,
    ),
];

/// Writes what a judge with these `rules` expects for `input`.
///
/// # Errors
/// A [`bfs_input::Error`], or that of `out`.
pub fn answer(
    input: &str,
    rules: Rules,
    mut out: impl Write,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    for matrix in rules.setting.read(input, &mut Notes::new())? {
        rules.print.write(&matrix, matrix.solve().as_ref(), &mut out)?;
    }
    Ok(())
}
