//! What a problem tells the command line in order to be solved.

use std::io::{self, Write};
use std::path::Path;

use bfs_core::Limit;
use clap::ValueEnum;

use crate::{Failure, Json, Judge, Run, Source};

/// A problem under one choice of flags: how to read it, solve it and print the answer.
pub trait Problem: Clone + Sync + 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// One line on what it does.
    const ABOUT: &'static str;
    /// The input format and an example, for `--help`.
    const HELP: &'static str = "";
    /// The values of `--as`.
    const JUDGES: &'static [Judge<Self::Rules>] = &[];
    /// The state limit in `compare`, if it is to be lower than [`Problem::max_states`].
    const COMPARE_STATES: Option<usize> = None;

    /// The problem's own flags, or `()`.
    type Flags: clap::Args;
    /// What a judge can change, or `()`. The default is the problem as first stated.
    type Rules: Copy + Default + 'static;
    /// The values of `--algo`.
    type Algo: ValueEnum + Copy + PartialEq + Sync;
    /// The values of `--print`.
    type Print: ValueEnum + Copy;
    /// One whole input, which may hold several cases.
    type Instance: 'static;
    /// The answer to an instance.
    type Answer: 'static;

    /// Combines a judge's `rules` with the flags, which take precedence.
    ///
    /// # Errors
    /// If they contradict each other.
    fn new(
        rules: Self::Rules,
        print: Option<Self::Print>,
        flags: Self::Flags,
    ) -> Result<Self, Failure>;

    /// Reads an instance.
    ///
    /// # Errors
    /// If the input is bad, or does not suit the options.
    fn read(&self, source: &Source) -> Result<Self::Instance, Failure>;

    /// A second input that the problem's own flags name. It arrives as [`Source::attachment`].
    fn attachment(&self) -> Option<&Path> {
        None
    }

    /// The algorithm to use without `--algo`: the fastest that prints the documented answer.
    /// By default it is the first.
    fn default_algo(&self, _instance: &Self::Instance) -> Self::Algo {
        Self::Algo::value_variants()[0]
    }

    /// The default under `--stats`, `--max-states` and `show`, if the usual one has no counts or
    /// events to give them.
    fn default_search(&self, instance: &Self::Instance) -> Self::Algo {
        self.default_algo(instance)
    }

    /// Whether `algo` always finds a shortest answer. If not, its results are marked wherever they
    /// are shown, `check` and `stress` refuse it, and it must not be the default.
    fn finds_shortest(&self, _algo: Self::Algo) -> bool {
        true
    }

    /// The algorithm that runs when `algo` is asked for, if the flags or the `instance` rule that
    /// one out. The user is told, and `compare` leaves it out.
    fn stand_in(&self, _instance: &Self::Instance, algo: Self::Algo) -> Self::Algo {
        algo
    }

    /// The forms of `algo` that `compare` runs, each with a note such as a heuristic's name.
    fn variants(
        &self,
        _instance: &Self::Instance,
        _algo: Self::Algo,
    ) -> Vec<(Option<String>, Self)> {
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
        run: &Run<'_, Self::Algo>,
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

    /// What [`Problem::write`] prints.
    fn printed(&self, instance: &Self::Instance, answer: &Self::Answer) -> String {
        let mut bytes = Vec::new();
        self.write(instance, answer, &mut bytes).expect("a Vec takes any bytes");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Prints the answer for `--json`: one object for each case.
    ///
    /// # Errors
    /// Those of the writer.
    fn json(
        &self,
        _instance: &Self::Instance,
        answer: &Self::Answer,
        json: &mut Json<'_>,
    ) -> io::Result<()> {
        json.field("answer", self.summary(answer))?;
        json.end()
    }

    /// The answer in a few words that every algorithm must agree on, such as `31 moves`.
    ///
    /// The exception is one that may [miss the shortest](Problem::finds_shortest). If the problem
    /// has such an algorithm, the first number in these words must be the answer's length.
    fn summary(&self, answer: &Self::Answer) -> String;
}
