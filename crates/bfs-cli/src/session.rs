//! A problem with the flags that every subcommand shares, and the plain command: solve and print.

use std::io::Write;
use std::path::Path;

use bfs_core::Limit;
use clap::{ArgMatches, FromArgMatches};

use crate::flags::{name_of, value_of, SharedFlags};
use crate::words::NOT_SHORTEST;
use crate::{Failure, Host, Json, Problem, Run, Source};

pub(crate) struct Session<'a, P: Problem> {
    pub(crate) host: &'a dyn Host,
    pub(crate) problem: P,
    pub(crate) flags: SharedFlags,
    /// The whole command line, from which the problem takes its own flags.
    pub(crate) matches: ArgMatches,
    /// The algorithm in `--algo`.
    pub(crate) asked: Option<P::Algo>,
}

impl<'a, P: Problem> Session<'a, P> {
    pub(crate) fn new(
        host: &'a dyn Host,
        flags: SharedFlags,
        matches: &ArgMatches,
    ) -> Result<Self, Failure> {
        let own_flags = P::Flags::from_arg_matches(matches).map_err(Failure::new)?;
        let judge = P::JUDGES.iter().find(|judge| Some(judge.name) == flags.judge.as_deref());
        let rules = judge.map(|judge| judge.rules).unwrap_or_default();
        let problem = P::new(rules, value_of(flags.print.as_ref()), own_flags)?;
        Ok(Self {
            host,
            problem,
            asked: value_of(flags.algo.as_ref()),
            flags,
            matches: matches.clone(),
        })
    }

    /// Reads the input at `path`. Its text is freed before the search needs the memory.
    pub(crate) fn open(&self, path: &Path) -> Result<P::Instance, Failure> {
        let mut source = Source::open(self.host, path)?;
        if let Some(attachment) = self.problem.attachment() {
            source.attachment = Some(Box::new(Source::open(self.host, attachment)?));
        }
        let instance = self.problem.read(&source);
        source.notes().iter().for_each(|note| self.note(note));
        instance
    }

    pub(crate) fn note(&self, note: &str) {
        self.host.remark(&format!("note: {note}"));
    }

    /// The algorithm that runs on `instance` when `wanted` is wanted. A stand-in for the one that
    /// the user asked for is announced.
    pub(crate) fn suited(&self, instance: &P::Instance, wanted: P::Algo) -> P::Algo {
        let algo = self.problem.stand_in(instance, wanted);
        if algo != wanted && self.asked.is_some() {
            let (runs, asked) = (name_of(&algo), name_of(&wanted));
            self.note(&format!(
                "{runs} stands in for {asked}, which cannot run here; --help says why"
            ));
        }
        algo
    }

    /// The algorithm in `--algo`, or else the default for `instance`.
    pub(crate) fn wanted(&self, instance: &P::Instance) -> P::Algo {
        if self.flags.stats || self.flags.max_states.is_some() {
            return self.wanted_search(instance);
        }
        self.asked.unwrap_or_else(|| self.problem.default_algo(instance))
    }

    /// The same, where the search itself is to be counted or drawn.
    pub(crate) fn wanted_search(&self, instance: &P::Instance) -> P::Algo {
        self.asked.unwrap_or_else(|| self.problem.default_search(instance))
    }

    /// Refuses an `--algo` whose answer cannot be the one that others are held against.
    pub(crate) fn require_shortest(&self) -> Result<(), Failure> {
        match self.asked {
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

    fn plan(&self, instance: &P::Instance, algo: P::Algo) -> Run<'a, P::Algo> {
        let max_states = self.flags.max_states.or_else(|| self.problem.max_states(instance, algo));
        Run::new(self.host, algo, max_states)
    }

    /// Does the `work` of a run of the algorithm that is `wanted`, with progress during it, and
    /// any caveat and statistics after it.
    pub(crate) fn search<T>(
        &self,
        instance: &P::Instance,
        wanted: P::Algo,
        work: impl FnOnce(&Run<'_, P::Algo>) -> Result<T, Limit>,
    ) -> Result<T, Failure> {
        let algo = self.suited(instance, wanted);
        let mut run = self.plan(instance, algo);
        run.progress = self.host.progress("searching");
        let (result, tally) = (work(&run), run.finish());
        if let Some(caveat) = self.caveat(algo) {
            self.note(&caveat);
        }
        if self.flags.stats {
            let work = tally.stats().map_or("no search".into(), |stats| {
                let (expanded, stored) = (stats.expanded(), stats.stored());
                let (frontier, pushed) = (stats.largest_frontier(), stats.pushed());
                format!("expanded {expanded}, stored {stored}, largest frontier {frontier}, pushed {pushed}")
            });
            self.host.remark(&format!("{}: {work}", name_of(&algo)));
        }
        result.map_err(|limit| tally.failure(limit))
    }

    pub(crate) fn solve(&self, instance: &P::Instance) -> Result<P::Answer, Failure> {
        self.search(instance, self.wanted(instance), |run| self.problem.solve(instance, run))
    }

    /// The answer to `instance`, with no word on standard error.
    pub(crate) fn solve_quietly(&self, instance: &P::Instance) -> Result<P::Answer, Failure> {
        let run = self.plan(instance, self.problem.stand_in(instance, self.wanted(instance)));
        self.problem.solve(instance, &run).map_err(|limit| run.finish().failure(limit))
    }

    pub(crate) fn answer(
        &self,
        instance: &P::Instance,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let answer = self.solve(instance)?;
        self.host.announce(&|| self.problem.summary(&answer));
        if self.flags.json {
            Ok(self.problem.json(instance, &answer, &mut Json::new(out))?)
        } else {
            Ok(self.problem.write(instance, &answer, out)?)
        }
    }
}
