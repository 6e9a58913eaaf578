//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_input::Judge;

use crate::format::Print;
use crate::{parse, Board};

/// One judge's form of the problem. The default is that of `acwing-1107`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub(crate) print: Print,
}

/// The judges that `--as` knows.
pub const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-1107", "魔板: no second line for length 0", Rules { print: Print::Both }),
    Judge::new(
        "usaco-msquare",
        "Magic Squares: an empty second line for length 0",
        Rules { print: Print::TwoLines },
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
    for target in parse::boards(input, None, usize::MAX)? {
        rules.print.write(&Board::START.moves_to(target), &mut out)?;
    }
    Ok(())
}
