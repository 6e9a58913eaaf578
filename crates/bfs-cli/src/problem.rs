//! What a problem tells the command line in order to be solved.

use std::io::{self, Write};
use std::path::Path;

use bfs_core::Limit;
use bfs_input::Judge;
use clap::ValueEnum;

use crate::{Failure, Json, Run, Source};

/// The mark on a result of an algorithm that may miss the shortest answer.
pub(crate) const NOT_SHORTEST: &str = "not necessarily shortest";

/// A problem under one choice of options: how to read it, solve it and print the answer.
pub trait Problem: Clone + Sync + 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// The binary's version.
    const VERSION: &'static str;
    /// One line on what it does.
    const ABOUT: &'static str;
    /// The input format and an example, for `--help`.
    const HELP: &'static str;
    /// The values of `--as`.
    const JUDGES: &'static [Judge<Self::Rules>];
    /// The state limit in `compare`, if it is to be lower than [`Problem::max_states`].
    const COMPARE_STATES: Option<usize> = None;

    /// The problem's own flags.
    type Options: clap::Args;
    /// What a judge can change. The default is the problem as first stated.
    type Rules: Copy + Default + 'static;
    /// The values of `--algo`.
    type Algo: ValueEnum + Copy + Send + Sync + 'static;
    /// The values of `--print`.
    type Print: ValueEnum + Copy + Send + Sync + 'static;
    /// One whole input, which may hold several cases.
    type Instance;
    /// The answer to an instance.
    type Answer;

    /// Combines a judge's `rules` with the flags, which take precedence.
    ///
    /// # Errors
    /// If they contradict each other.
    fn new(
        rules: Self::Rules,
        print: Option<Self::Print>,
        options: Self::Options,
    ) -> Result<Self, Failure>;

    /// Reads an instance.
    ///
    /// # Errors
    /// If the input is bad, or does not suit the options.
    fn read(&self, source: &Source) -> Result<Self::Instance, Failure>;

    /// The files that this problem's own flags name as input. No command writes over them.
    fn files(&self) -> Vec<&Path> {
        Vec::new()
    }

    /// The algorithm to use without `--algo`: the fastest that prints the documented answer.
    fn default_algo(&self, instance: &Self::Instance) -> Self::Algo;

    /// Whether `algo` always finds a shortest answer. If not, its results are marked wherever they
    /// are shown, `check` and `stress` refuse it, and it must not be the default.
    fn finds_shortest(&self, _algo: Self::Algo) -> bool {
        true
    }

    /// The algorithm that runs when `algo` is asked for, if the options rule that one out.
    fn stand_in(&self, algo: Self::Algo) -> Self::Algo {
        algo
    }

    /// [`Problem::stand_in`] for an algorithm that some instances rule out. `compare` leaves it out there.
    fn stand_in_for(&self, _instance: &Self::Instance, algo: Self::Algo) -> Self::Algo {
        self.stand_in(algo)
    }

    /// The forms of `algo` that `compare` runs, each with a note such as a heuristic's name.
    fn variants(&self, _algo: Self::Algo) -> Vec<(Option<String>, Self)> {
        vec![(None, self.clone())]
    }

    /// The state limit without `--max-states`, where a search could otherwise run away.
    fn max_states(&self, _instance: &Self::Instance, _algo: Self::Algo) -> Option<usize> {
        None
    }

    /// Solves an instance.
    ///
    /// # Errors
    /// The limit at which the search gave up.
    fn solve(
        &self,
        instance: &Self::Instance,
        run: &Run<Self::Algo>,
    ) -> Result<Self::Answer, Limit>;

    /// Prints the answer.
    ///
    /// # Errors
    /// Those of `out`.
    fn write(
        &self,
        instance: &Self::Instance,
        answer: &Self::Answer,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    /// Prints the answer for `--json`: one object for each case.
    ///
    /// # Errors
    /// Those of the writer.
    fn json(
        &self,
        instance: &Self::Instance,
        answer: &Self::Answer,
        json: &mut Json<'_>,
    ) -> io::Result<()>;

    /// The answer in a few words that every algorithm must agree on, such as `31 moves`.
    ///
    /// The exception is one that may [miss the shortest](Problem::finds_shortest). If the problem
    /// has such an algorithm, the first number in these words must be the answer's length.
    fn summary(&self, answer: &Self::Answer) -> String;
}

/// `1 pond`, `2 ponds`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
