//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_input::Judge;

use crate::Road;

/// One judge's form of the problem. By default a road is a count of points and their values.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// Only the generator asks, since the parser reads either form.
    #[cfg(feature = "cli")]
    pub(crate) as_array: bool,
}

const COUNTED: Rules = Rules {
    #[cfg(feature = "cli")]
    as_array: false,
};
const ARRAY: Rules = Rules {
    #[cfg(feature = "cli")]
    as_array: true,
};

impl Default for Rules {
    fn default() -> Self {
        COUNTED
    }
}

/// The judges that `--as` knows. A bundle's program is the file in `bundle/` that is named after
/// the constant of its rules.
pub const JUDGES: &[Judge<Rules>] =
    &[Judge::new("leetcode-1824", "Minimum Sideway Jumps: an array, with no count", ARRAY)];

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
