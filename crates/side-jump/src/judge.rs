//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_input::Judge;

use crate::Road;

/// One judge's form of the problem. By default a road is a count of points and their values.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    /// Only the generator asks, since the parser reads either form.
    #[cfg(feature = "cli")]
    pub(crate) as_array: bool,
}

/// The judges that `--as` knows.
pub const JUDGES: &[Judge<Rules>] = &[Judge::new(
    "leetcode-1824",
    "Minimum Sideway Jumps: an array, with no count",
    Rules {
        #[cfg(feature = "cli")]
        as_array: true,
    },
)];

/// Writes what a judge expects for `input`. The judges differ only in how they write a road.
///
/// # Errors
/// A [`bfs_input::Error`], or that of `out`.
pub fn answer(
    input: &str,
    _rules: Rules,
    mut out: impl Write,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    Ok(writeln!(out, "{}", input.parse::<Road>()?.jumps())?)
}
