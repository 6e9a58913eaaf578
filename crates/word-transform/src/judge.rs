//! The problem as online judges set it.

use std::error::Error;
use std::io::{self, Write};

use bfs_input::Judge;

use crate::{Puzzle, Step};

pub(crate) const NO_ANSWER: &str = "NO ANSWER!";

/// One judge's form of the problem. The default is that of `noip-2002`.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) max_steps: usize,
}

const NOIP: Rules = Rules { max_steps: 10 };

impl Default for Rules {
    fn default() -> Self {
        NOIP
    }
}

/// The judges that `--as` knows. A bundle's program is the file in `bundle/` that is named after
/// the constant of its rules.
pub const JUDGES: &[Judge<Rules>] = &[
    Judge::new("noip-2002", "字串变换: at most 10 steps", NOIP),
    Judge::new("luogu-p1032", "字串变换: as noip-2002", NOIP),
    Judge::new("acwing-190", "字串变换: as noip-2002", NOIP),
];

/// Writes what a judge with these `rules` expects for `input`.
///
/// # Errors
/// A [`bfs_input::Error`], the [`bfs_core::Limit`] of 8 million states, or the error of `out`.
pub fn answer(
    input: &str,
    rules: Rules,
    out: impl Write,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let puzzle: Puzzle = input.parse()?;
    Ok(write_count(puzzle.solve(rules.max_steps)?.as_deref(), out)?)
}

/// Writes the number of `steps`, or that there is no answer.
pub(crate) fn write_count(steps: Option<&[Step]>, mut out: impl Write) -> io::Result<()> {
    match steps {
        Some(steps) => writeln!(out, "{}", steps.len()),
        None => writeln!(out, "{NO_ANSWER}"),
    }
}
