//! A problem with the flags that every subcommand shares, and the plain command: solve and print.

use std::io::Write;

use bfs_input::Judge;

use crate::failure::remark;
use crate::flags::{name_of, Flags};
use crate::problem::NOT_SHORTEST;
use crate::{Failure, Json, Problem, Run, Source};

pub(crate) struct Session<P: Problem> {
    pub(crate) problem: P,
    pub(crate) flags: Flags<P::Algo, P::Print>,
}

impl<P: Problem> Session<P> {
    pub(crate) fn new(
        flags: Flags<P::Algo, P::Print>,
        options: P::Options,
    ) -> Result<Self, Failure> {
        let rules = flags.judge.as_deref().and_then(|name| Judge::rules_named(P::JUDGES, name));
        Ok(Self { problem: P::new(rules.unwrap_or_default(), flags.print, options)?, flags })
    }

    /// Takes the source, so that its text is freed before the search needs the memory.
    pub(crate) fn read(&self, source: Source) -> Result<P::Instance, Failure> {
        let instance = self.problem.read(&source);
        source.notes().iter().for_each(|note| remark(format_args!("note: {note}")));
        instance
    }

    /// A run of the algorithm in `--algo`, or else of `otherwise`.
    pub(crate) fn plan(&self, instance: &P::Instance, otherwise: P::Algo) -> Run<P::Algo> {
        let algo = self.problem.stand_in_for(instance, self.flags.algo.unwrap_or(otherwise));
        let max_states = self.flags.max_states.or_else(|| self.problem.max_states(instance, algo));
        let mut run = Run::new(algo, max_states);
        run.is_counted = self.flags.stats || self.flags.max_states.is_some();
        run
    }

    /// Tells the user if `algo` runs in place of the one that `--algo` names.
    pub(crate) fn note_stand_in(&self, algo: P::Algo) {
        let (asked, runs) = (name_of(&self.flags.algo.unwrap_or(algo)), name_of(&algo));
        if asked != runs {
            remark(format_args!(
                "note: {runs} stands in for {asked}, which cannot run here; --help says why"
            ));
        }
    }

    /// Refuses an `--algo` whose answer cannot be the one that others are held against.
    pub(crate) fn require_shortest(&self) -> Result<(), Failure> {
        match self.flags.algo {
            Some(algo) if !self.problem.finds_shortest(algo) => Err(Failure::new(format!(
                "the answers of {} are {NOT_SHORTEST}, so it cannot judge others; leave out --algo",
                name_of(&algo)
            ))),
            _ => Ok(()),
        }
    }

    /// The warning that goes with the results of `algo`, if they need one.
    pub(crate) fn caveat(&self, algo: P::Algo) -> Option<String> {
        (!self.problem.finds_shortest(algo))
            .then(|| format!("a path found by {} is {NOT_SHORTEST}", name_of(&algo)))
    }

    /// The reference answer to `instance`, with no word on standard error.
    pub(crate) fn solve_quietly(&self, instance: &P::Instance) -> Result<P::Answer, Failure> {
        self.require_shortest()?;
        let run = self.plan(instance, self.problem.default_algo(instance));
        self.problem.solve(instance, &run).map_err(|limit| run.failure(limit))
    }

    pub(crate) fn solve(&self, instance: &P::Instance) -> Result<P::Answer, Failure> {
        let run = self.plan(instance, self.problem.default_algo(instance));
        self.watch(&run, || self.problem.solve(instance, &run)).map_err(|limit| run.failure(limit))
    }

    /// Does the `work` of `run`, with progress during it and any caveat and statistics after it.
    pub(crate) fn watch<T>(&self, run: &Run<P::Algo>, work: impl FnOnce() -> T) -> T {
        self.note_stand_in(run.algo());
        let result = run.progress.show_during("searching", work);
        if let Some(caveat) = self.caveat(run.algo()) {
            remark(format_args!("note: {caveat}"));
        }
        if self.flags.stats {
            let work = run.stats().map_or("no search".into(), |stats| {
                let (expanded, stored, frontier) =
                    (stats.expanded(), stats.stored(), stats.largest_frontier());
                let pushed = stats.pushed();
                format!("expanded {expanded}, stored {stored}, largest frontier {frontier}, pushed {pushed}")
            });
            remark(format_args!("{}: {work}", name_of(&run.algo())));
        }
        result
    }

    pub(crate) fn answer(
        &self,
        instance: &P::Instance,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let answer = self.solve(instance)?;
        if self.flags.json {
            Ok(self.problem.json(instance, &answer, &mut Json::new(out))?)
        } else {
            Ok(self.problem.write(instance, &answer, out)?)
        }
    }

    /// The printed answer, for a generated instance.
    pub(crate) fn text_of(
        &self,
        instance: &P::Instance,
        answer: &P::Answer,
    ) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        self.problem.write(instance, answer, &mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
