//! Finding an input that a program gets wrong, and then a smaller one, and a smaller.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::examiner::Examiner;
use crate::keys::Keys;
use crate::program::Program;
use crate::trial::{Fault, Trial};
use crate::{Failure, Progress, Source};

pub(crate) struct Hunt<'a> {
    pub(crate) keys: &'a Keys<'a>,
    pub(crate) program: &'a Program,
    pub(crate) limit: Duration,
    /// Whether only what the sanitizers find is a fault. They make a program slow and its stack deep.
    is_for_sanitizers: bool,
    /// How many cases it has passed, and the most CPU time that one took.
    pub(crate) passed: usize,
    pub(crate) longest: Duration,
}

impl<'a> Hunt<'a> {
    pub(crate) fn new(keys: &'a Keys<'a>, program: &'a Program, limit: Duration) -> Self {
        Self { keys, program, limit, is_for_sanitizers: false, passed: 0, longest: Duration::ZERO }
    }

    /// The same hunt for the same program, which is now `sanitized`.
    pub(crate) fn under_sanitizers(&self, sanitized: &'a Program) -> Self {
        Self { is_for_sanitizers: true, ..Self::new(self.keys, sanitized, self.limit) }
    }

    /// The first of `inputs` that the program fails.
    pub(crate) fn find(
        &mut self,
        inputs: impl Iterator<Item = String>,
        progress: &dyn Progress,
    ) -> Result<Option<Trial>, Failure> {
        for input in inputs {
            let trial = self.test(&input)?;
            if trial.fault.is_some() {
                return Ok(Some(trial));
            }
            self.passed += 1;
            self.longest = self.longest.max(trial.attempt.cpu_time);
            progress.advance();
        }
        Ok(None)
    }

    pub(crate) fn test(&self, input: &str) -> Result<Trial, Failure> {
        let key = self.keys.key(&Source::of(input))?;
        let mut trial = Trial::hold(self.program, self.limit, input, &key)?;
        if self.is_for_sanitizers {
            let report = self.program.sanitizer_report(&trial.attempt);
            trial.attempt.stderr =
                report.filter(|it| !it.contains("stack-overflow")).unwrap_or_default();
            trial.fault = (!trial.attempt.stderr.is_empty()).then(|| Fault {
                verdict: "undefined behavior",
                reason: "the answers were right by luck, for the sanitizers find a fault".into(),
            });
        }
        Ok(trial)
    }

    pub(crate) fn shrink(&self, found: &mut Trial, time: Duration) -> Result<(), Failure> {
        shrink(self.keys.examiner, found, time, &|input| self.test(input))
    }
}

/// Moves `found` to the first smaller case that also fails the `test`, until there is none or
/// the `time` is up. After an error, `found` is the smallest so far.
pub(crate) fn shrink(
    examiner: &dyn Examiner,
    found: &mut Trial,
    time: Duration,
    test: &dyn Fn(&str) -> Result<Trial, Failure>,
) -> Result<(), Failure> {
    let started = Instant::now();
    // Only hashes are kept, since a text may have megabytes.
    let hasher = RandomState::new();
    let mut seen = HashSet::from([hasher.hash_one(&found.input)]);
    loop {
        let mut smaller = None;
        examiner.each_smaller(&found.input, &mut |input| {
            if started.elapsed() >= time {
                return ControlFlow::Break(());
            }
            if !seen.insert(hasher.hash_one(&input)) || !examiner.is_fair(&input) {
                return ControlFlow::Continue(());
            }
            match test(&input) {
                Ok(trial) if trial.fault.is_none() => ControlFlow::Continue(()),
                tried => {
                    smaller = Some(tried);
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
