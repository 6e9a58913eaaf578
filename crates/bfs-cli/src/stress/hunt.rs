//! Finding an input that a program gets wrong, and then a smaller one, and a smaller.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use crate::generate::Case;
use crate::program::Attempt;
use crate::progress::Progress;
use crate::session::Session;
use crate::trial::Trial;
use crate::{Check, Failure, Generate, Problem};

pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) cases: usize,
    pub(crate) size: usize,
}

pub(crate) struct Counterexample<P: Problem> {
    pub(crate) case: Case<P>,
    pub(crate) trial: Trial,
}

pub(crate) struct Hunt<'a, P: Problem, F> {
    session: &'a Session<P>,
    /// Runs the program on an input, and stops it after so many bytes of output.
    program: F,
    /// How many cases it has passed, and the most CPU time that one took.
    pub(crate) passed: usize,
    pub(crate) longest: Duration,
}

impl<'a, P: Check + Generate, F: Fn(&str, usize) -> Result<Attempt, Failure>> Hunt<'a, P, F> {
    pub(crate) fn new(session: &'a Session<P>, program: F) -> Self {
        Self { session, program, passed: 0, longest: Duration::ZERO }
    }

    /// The first of `cases` that the program fails.
    pub(crate) fn find(
        &mut self,
        cases: impl Iterator<Item = Case<P>>,
        progress: &Progress,
    ) -> Result<Option<Counterexample<P>>, Failure> {
        for case in cases {
            let trial = self.test(&case)?;
            if trial.fault.is_some() {
                return Ok(Some(Counterexample { case, trial }));
            }
            (self.passed, self.longest) =
                (self.passed + 1, self.longest.max(trial.attempt.cpu_time));
            progress.advance();
        }
        Ok(None)
    }

    fn test(&self, case: &Case<P>) -> Result<Trial, Failure> {
        let best = self.session.solve_quietly(&case.instance)?;
        Trial::hold(self.session, case, &best, &self.program)
    }

    /// Moves `found` to the first smaller case that also fails, until there is none or the `time`
    /// is up. After an error, `found` is the smallest so far.
    pub(crate) fn shrink(
        &self,
        found: &mut Counterexample<P>,
        time: Duration,
    ) -> Result<(), Failure> {
        let (problem, started) = (&self.session.problem, Instant::now());
        // Only hashes are kept, since a text may have megabytes.
        let hasher = RandomState::new();
        let mut seen = HashSet::from([hasher.hash_one(&found.case.text)]);
        loop {
            let smaller = problem
                .shrink(&found.case.instance)
                .take_while(|_| started.elapsed() < time)
                .filter_map(|instance| Case::fair(problem, &instance))
                .filter(|case| seen.insert(hasher.hash_one(&case.text)))
                .map(|case| self.test(&case).map(|trial| Counterexample { case, trial }))
                .find(|tried| !tried.as_ref().is_ok_and(|tried| tried.trial.fault.is_none()));
            match smaller {
                Some(smaller) => *found = smaller?,
                None => return Ok(()),
            }
        }
    }
}

/// Every kind in turn, at sizes that grow from 1: by one at first, and geometrically in the end.
/// The last case has the full `plan.size`.
pub(crate) fn cases<'a, P: Generate>(
    problem: &'a P,
    plan: &'a Plan,
) -> impl Iterator<Item = Case<P>> + 'a {
    let mut made = 0;
    let attempts =
        (0..(plan.cases + plan.size.min(100)) * P::KINDS.len()).filter_map(move |turn| {
            let round = turn / P::KINDS.len();
            let halvings =
                plan.cases.saturating_sub(made + 1) * plan.size.ilog2() as usize / plan.cases;
            let size = match (round, halvings) {
                (_, 0) if made + 1 == plan.cases => plan.size,
                (0, _) => 1,
                _ => (plan.size >> halvings).max(round + 1).min(plan.size),
            };
            let seed = plan.seed.rotate_left(32).wrapping_add(turn as u64);
            Case::roll(problem, &P::KINDS[turn % P::KINDS.len()], size, seed).inspect(|_| made += 1)
        });
    attempts.take(plan.cases)
}

/// Every kind at a third of `plan.size`, and then at all of it.
pub(crate) fn one_of_each_kind<'a, P: Generate>(
    problem: &'a P,
    plan: &'a Plan,
) -> impl Iterator<Item = Case<P>> + 'a {
    itertools::iproduct!([plan.size.div_ceil(3), plan.size], P::KINDS)
        .filter_map(|(size, kind)| Case::roll(problem, kind, size, plan.seed))
}
