//! `gen`: random inputs, of kinds that each break a common mistake.

use std::io::Write;

use bfs_core::Grid;
use itertools::Itertools;

use crate::failure::remark;
use crate::{Dice, Failure, Problem, Source};

/// A problem that can make up its own inputs, and make them smaller.
pub trait Generate: Problem {
    /// The values of `--kind`. The first is the default.
    const KINDS: &'static [Kind<Self>];
    /// More kinds, which matter only at [`Generate::full_size`], such as a grid of one long row.
    const FULL_SIZE_KINDS: &'static [Kind<Self>] = &[];
    /// The size of `gen` by default, and the largest in `stress`.
    const USUAL_SIZE: usize;
    /// The largest size that can be asked for.
    const LARGEST_SIZE: usize;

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
    fn keeps_promises(&self, instance: &Self::Instance) -> bool;

    /// The statement and the programs that `pack` writes beside the tests.
    ///
    /// # Errors
    /// If no package can serve the options. By default none can.
    fn package(&self) -> Result<crate::Package, Failure> {
        Err(Failure::new(format!("{} has no statement or checker to pack", Self::NAME)))
    }

    /// `instance` exactly as the judge would write it.
    fn encode(&self, instance: &Self::Instance) -> String;

    /// Instances that are a little simpler than `instance`, the boldest cuts first.
    /// They need not keep the promises, but shrinking again and again must come to an end.
    fn shrink(&self, instance: &Self::Instance) -> impl Iterator<Item = Self::Instance>;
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

/// An input as a program sees it, and as the problem reads it under the current options.
pub(crate) struct Case<P: Problem> {
    pub(crate) text: String,
    pub(crate) instance: P::Instance,
}

impl<P: Generate> Case<P> {
    /// The case for `instance`, if it suits the options and keeps the judge's promises.
    pub(crate) fn fair(problem: &P, instance: &P::Instance) -> Option<Self> {
        let text = problem.encode(instance);
        let instance = problem.read(&Source::of(text.as_str())).ok()?;
        problem.keeps_promises(&instance).then_some(Self { text, instance })
    }

    /// Rolls until a case is fair, which a kind or a size may rule out.
    pub(crate) fn roll(problem: &P, kind: &Kind<P>, size: usize, seed: u64) -> Option<Self> {
        Self::roll_with(problem, kind, size, Dice::new(seed))
    }

    fn roll_with(problem: &P, kind: &Kind<P>, size: usize, mut dice: Dice) -> Option<Self> {
        let attempts = (4000 / size).clamp(3, 100);
        (0..attempts).find_map(|_| Self::fair(problem, &(kind.make)(problem, size, &mut dice)))
    }
}

/// One case at the judge's limits for each kind that the judge allows, with the name of its kind.
/// They are large, so each is made only when it is asked for.
pub(crate) fn full_size_cases<P: Generate>(
    problem: &P,
    seed: u64,
) -> impl Iterator<Item = (&'static str, Case<P>)> + '_ {
    P::KINDS.iter().chain(P::FULL_SIZE_KINDS).zip(0..).filter_map(move |(kind, index)| {
        let dice = Dice::at_limits(seed.rotate_left(32).wrapping_add(index));
        Some((kind.name, Case::roll_with(problem, kind, problem.full_size(), dice)?))
    })
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The same seed gives the same bytes, on any platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How large; it may exceed the judge's limit
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// What sort of input [default: the first listed]
    #[arg(long, value_name = "K")]
    kind: Option<String>,
}

pub(crate) fn run<P: Generate>(
    problem: &P,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let size = size(problem, args.size, P::LARGEST_SIZE)?;
    let kind = P::KINDS.iter().find(|kind| args.kind.as_ref().is_none_or(|name| name == kind.name));
    let kind = kind.ok_or_else(|| Failure::new("there is no such kind"))?;
    let text = Case::roll(problem, kind, size, args.seed).map(|case| case.text).unwrap_or_else(|| {
        remark("note: with this kind, size and options, the input is not one that the judge would set");
        problem.encode(&(kind.make)(problem, size, &mut Dice::new(args.seed)))
    });
    Ok(out.write_all(text.as_bytes())?)
}

/// The size that was `asked` for, or else the usual one.
pub(crate) fn size<P: Generate>(
    problem: &P,
    asked: Option<usize>,
    largest: usize,
) -> Result<usize, Failure> {
    match asked {
        None => Ok(P::USUAL_SIZE.min(problem.judge_size())),
        Some(size) if (1..=largest).contains(&size) => Ok(size),
        Some(size) => {
            Err(Failure::new(format!("expected a --size from 1 to {largest}, found {size}")))
        }
    }
}
