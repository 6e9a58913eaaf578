//! An answer as text.

use std::io::{self, Write};

use crate::{Puzzle, Rule, Step};

pub(crate) const NO_ANSWER: &str = "NO ANSWER!";

/// What to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Print {
    /// The fewest steps
    Steps,
    /// The start, then `STRING by FROM -> TO at POSITION` for each step, counting characters from 0
    Derivation,
}

/// A step as a reader sees it.
pub(crate) struct Rewrite<'a> {
    pub(crate) result: String,
    pub(crate) rule: &'a Rule,
    /// In characters, where the step has bytes.
    pub(crate) position: usize,
}

pub(crate) fn rewrites<'a>(
    puzzle: &'a Puzzle,
    steps: &'a [Step],
) -> impl Iterator<Item = Rewrite<'a>> {
    puzzle.derivation(steps).skip(1).zip(steps).map(move |(result, &step)| {
        let position = result[..step.at()].chars().count();
        Rewrite { result, rule: &puzzle.rules[step.rule()], position }
    })
}

impl Print {
    pub(crate) fn write(
        self,
        puzzle: &Puzzle,
        steps: Option<&[Step]>,
        mut out: impl Write,
    ) -> io::Result<()> {
        match (self, steps) {
            (_, None) => writeln!(out, "{NO_ANSWER}"),
            (Self::Steps, Some(steps)) => writeln!(out, "{}", steps.len()),
            (Self::Derivation, Some(steps)) => {
                writeln!(out, "{}", puzzle.start)?;
                rewrites(puzzle, steps).try_for_each(|Rewrite { result, rule, position }| {
                    writeln!(out, "{result} by {} -> {} at {position}", rule.from, rule.to)
                })
            }
        }
    }
}
