//! The steps of a solution, together with the puzzle that gives them their meaning.

use std::fmt;
use std::ops::Deref;

use crate::{Puzzle, Rule, Step};

/// The steps from a puzzle's start to its goal. It can be used as a slice of them.
///
/// It displays as the start, and then a line `STRING by FROM -> TO at POSITION` for each step,
/// counting characters from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Derivation {
    puzzle: Puzzle,
    steps: Vec<Step>,
}

/// A step as a reader sees it.
pub(crate) struct Rewrite<'a> {
    pub(crate) result: String,
    pub(crate) rule: &'a Rule,
    /// In characters, where the step has bytes.
    pub(crate) position: usize,
}

impl Derivation {
    pub(crate) fn new(puzzle: &Puzzle, steps: Vec<Step>) -> Self {
        Self { puzzle: puzzle.clone(), steps }
    }

    pub(crate) fn rewrites(&self) -> impl Iterator<Item = Rewrite<'_>> {
        self.puzzle.derivation(&self.steps).skip(1).zip(&self.steps).map(move |(result, &step)| {
            let position = result[..step.at()].chars().count();
            Rewrite { result, rule: &self.puzzle.rules[step.rule()], position }
        })
    }
}

impl fmt::Display for Derivation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle.start)?;
        self.rewrites().try_for_each(|Rewrite { result, rule, position }| {
            write!(f, "\n{result} by {rule} at {position}")
        })
    }
}

impl Deref for Derivation {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.steps
    }
}

impl From<Derivation> for Vec<Step> {
    fn from(derivation: Derivation) -> Self {
        derivation.steps
    }
}
