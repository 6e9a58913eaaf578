//! Finding an input that a program gets wrong, and then a smaller one, and a smaller.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::examiner::Examiner;
use crate::program::Attempt;
use crate::trial::Trial;
use crate::{Dice, Failure, Progress, Source};

pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) cases: usize,
    pub(crate) size: usize,
}

pub(crate) struct Counterexample {
    pub(crate) input: String,
    pub(crate) trial: Trial,
}

pub(crate) struct Hunt<'a, F> {
    examiner: &'a dyn Examiner,
    /// Runs the program on an input, and stops it after so many bytes of output.
    program: F,
    /// How many cases it has passed, and the most CPU time that one took.
    pub(crate) passed: usize,
    pub(crate) longest: Duration,
}

impl<'a, F: Fn(&str, usize) -> Result<Attempt, Failure>> Hunt<'a, F> {
    pub(crate) fn new(examiner: &'a dyn Examiner, program: F) -> Self {
        Self { examiner, program, passed: 0, longest: Duration::ZERO }
    }

    /// The first of `inputs` that the program fails.
    pub(crate) fn find(
        &mut self,
        inputs: impl Iterator<Item = String>,
        progress: &dyn Progress,
    ) -> Result<Option<Counterexample>, Failure> {
        for input in inputs {
            let trial = self.test(&input)?;
            if trial.fault.is_some() {
                return Ok(Some(Counterexample { input, trial }));
            }
            (self.passed, self.longest) =
                (self.passed + 1, self.longest.max(trial.attempt.cpu_time));
            progress.advance();
        }
        Ok(None)
    }

    fn test(&self, input: &str) -> Result<Trial, Failure> {
        Trial::hold(input, &self.examiner.key(&Source::of(input))?, &self.program)
    }

    /// Moves `found` to the first smaller case that also fails, until there is none or the `time`
    /// is up. After an error, `found` is the smallest so far.
    pub(crate) fn shrink(&self, found: &mut Counterexample, time: Duration) -> Result<(), Failure> {
        let started = Instant::now();
        // Only hashes are kept, since a text may have megabytes.
        let hasher = RandomState::new();
        let mut seen = HashSet::from([hasher.hash_one(&found.input)]);
        loop {
            let mut smaller = None;
            self.examiner.each_smaller(&found.input, &mut |input| {
                if started.elapsed() >= time {
                    return ControlFlow::Break(());
                }
                if !seen.insert(hasher.hash_one(&input)) || !self.examiner.is_fair(&input) {
                    return ControlFlow::Continue(());
                }
                match self.test(&input) {
                    Ok(trial) if trial.fault.is_none() => ControlFlow::Continue(()),
                    tried => {
                        smaller = Some(tried.map(|trial| Counterexample { input, trial }));
                        ControlFlow::Break(())
                    }
                }
            });
            match smaller {
                Some(smaller) => *found = smaller?,
                None => return Ok(()),
            }
        }
    }
}

/// Every kind in turn, at sizes that grow from 1: by one at first, and geometrically in the end.
/// The last case has the full `plan.size`.
pub(crate) fn cases<'a>(
    examiner: &'a dyn Examiner,
    plan: &'a Plan,
) -> impl Iterator<Item = String> + 'a {
    let (kinds, mut made) = (examiner.kinds(), 0);
    let attempts = (0..(plan.cases + plan.size.min(100)) * kinds.len()).filter_map(move |turn| {
        let round = turn / kinds.len();
        let halvings =
            plan.cases.saturating_sub(made + 1) * plan.size.ilog2() as usize / plan.cases;
        let size = match (round, halvings) {
            (_, 0) if made + 1 == plan.cases => plan.size,
            (0, _) => 1,
            _ => (plan.size >> halvings).max(round + 1).min(plan.size),
        };
        let dice = Dice::new(plan.seed.rotate_left(32).wrapping_add(turn as u64));
        examiner.roll(kinds[turn % kinds.len()], size, dice).inspect(|_| made += 1)
    });
    attempts.take(plan.cases)
}

/// Every kind at a third of `plan.size`, and then at all of it.
pub(crate) fn one_of_each_kind<'a>(
    examiner: &'a dyn Examiner,
    plan: &'a Plan,
) -> impl Iterator<Item = String> + 'a {
    itertools::iproduct!([plan.size.div_ceil(3), plan.size], examiner.kinds())
        .filter_map(|(size, kind)| examiner.roll(kind, size, Dice::new(plan.seed)))
}
