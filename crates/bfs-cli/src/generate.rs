//! Random inputs, of kinds that each break a common mistake.

use bfs_core::Grid;
use itertools::Itertools;

use crate::{Dice, Failure, Package, Problem};

/// A problem that can make up its own inputs, and make them smaller.
pub trait Generate: Problem {
    /// The values of `--kind`. The first is the default.
    const KINDS: &'static [Kind<Self>];
    /// The tests at [`Generate::full_size`], in which chance should make nothing smaller. Some may
    /// matter only there, such as a grid of one long row.
    const FULL_SIZE_KINDS: &'static [Kind<Self>] = Self::KINDS;
    /// The size of `gen` by default, and the largest in `stress`.
    const USUAL_SIZE: usize = 10;
    /// The largest size that can be asked for.
    const LARGEST_SIZE: usize = 1 << 14;

    /// The largest size that the judge allows, if that is less than [`Generate::LARGEST_SIZE`].
    fn judge_size(&self) -> usize {
        Self::LARGEST_SIZE
    }

    /// The size of the hardest tests: the judge's limit or, if it sets none, the usual size.
    fn full_size(&self) -> usize {
        let limit = self.judge_size();
        if limit < Self::LARGEST_SIZE {
            limit
        } else {
            Self::USUAL_SIZE
        }
    }

    /// Whether `instance` is all that the judge promises, its size aside.
    fn keeps_promises(&self, _instance: &Self::Instance) -> bool {
        true
    }

    /// The names of the kinds that only a search can answer. Most of a test set is of these, in turn.
    fn searched_kinds(&self) -> Vec<&'static str> {
        Self::KINDS.iter().take(1).map(|kind| kind.name).collect()
    }

    /// What the best formula makes of the first number in [`Problem::summary`], with no search.
    /// A test set avoids inputs on which that is right.
    fn guess(&self, _instance: &Self::Instance) -> i64 {
        0
    }

    /// The statement and the programs that `pack` writes beside the tests.
    ///
    /// # Errors
    /// If no package can serve the options. By default none can.
    fn package(&self) -> Result<Package, Failure> {
        Err(Failure::new(format!("{} has no statement or checker to pack", Self::NAME)))
    }

    /// `instance` exactly as the judge would write it.
    fn encode(&self, instance: &Self::Instance) -> String;

    /// Instances that are a little simpler than `instance`, the boldest cuts first.
    /// They need not keep the promises, but shrinking again and again must come to an end.
    fn shrink(&self, _instance: &Self::Instance) -> impl Iterator<Item = Self::Instance> {
        std::iter::empty()
    }
}

/// A family of inputs.
pub struct Kind<P: Problem> {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) make: fn(&P, usize, &mut Dice) -> P::Instance,
}

impl<P: Problem> Kind<P> {
    /// A kind whose instances `make(problem, size, dice)` makes, for any size from 1 up.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        make: fn(&P, usize, &mut Dice) -> P::Instance,
    ) -> Self {
        Self { name, summary, make }
    }
}

/// How a judge writes a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridStyle {
    /// `010` on each line.
    Unspaced,
    /// `0 1 0` on each line.
    Spaced,
    /// `[[0,1,0],…]`.
    Array,
    /// `[["0","1","0"],…]`.
    QuotedArray,
}

impl GridStyle {
    /// The rows of `grid`, with a final newline and no header.
    pub fn encode<T>(self, grid: &Grid<T>, symbol: impl Fn(&T) -> char) -> String {
        let (open, between_cells, between_rows, close) = match self {
            Self::Unspaced => ("", "", "\n", ""),
            Self::Spaced => ("", " ", "\n", ""),
            Self::Array => ("[[", ",", "],[", "]]"),
            Self::QuotedArray => ("[[\"", "\",\"", "\"],[\"", "\"]]"),
        };
        let rows = grid.iter_rows().map(|row| row.iter().map(&symbol).format(between_cells));
        format!("{open}{}{close}\n", rows.format(between_rows))
    }
}
