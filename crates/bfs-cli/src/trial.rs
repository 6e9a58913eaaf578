//! One run of somebody's program on one input, and the verdict on it.

use std::time::Duration;

use crate::examiner::Key;
use crate::program::{Attempt, Ending, Program};
use crate::Failure;

/// Output beyond this and eight times the right answer is a flood.
const SPARE_OUTPUT: usize = 1 << 20;

#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) attempt: Attempt,
    pub(crate) fault: Option<Fault>,
}

#[derive(Clone)]
pub(crate) struct Fault {
    /// The kind of failure, in a word or two.
    pub(crate) verdict: &'static str,
    pub(crate) reason: String,
}

impl Trial {
    /// Runs `program` on `input` for at most `limit` of CPU time, and marks it with `key`.
    pub(crate) fn hold(
        program: &Program,
        limit: Duration,
        input: &str,
        key: &Key<'_>,
    ) -> Result<Self, Failure> {
        let attempt = program.run(input, limit, SPARE_OUTPUT + 8 * key.output.len())?;
        Ok(Self::of(attempt, limit, input, key))
    }

    pub(crate) fn of(attempt: Attempt, limit: Duration, input: &str, key: &Key<'_>) -> Self {
        let fault = match (attempt.mishap(limit), (key.verdict)(&attempt.stdout)) {
            (None, verdict) => verdict.err().map(|reason| ("wrong answer", reason)),
            (Some((verdict, mishap)), Ok(())) if !attempt.stdout.trim().is_empty() => {
                Some((verdict, format!("the program printed a right answer, but it {mishap}")))
            }
            (Some((verdict, mishap)), _) => Some((verdict, format!("the program {mishap}"))),
        };
        let fault = fault.map(|(verdict, reason)| Fault { verdict, reason });
        Self { input: input.into(), expected: key.output.clone(), attempt, fault }
    }

    /// Whether the program had to be stopped.
    pub(crate) fn was_stopped(&self) -> bool {
        !matches!(self.attempt.ending, Ending::Finished | Ending::Crashed(_))
    }

    /// The verdict in a line.
    pub(crate) fn describe(&self) -> String {
        self.fault
            .as_ref()
            .map_or("ok".into(), |fault| format!("{}: {}", fault.verdict, fault.reason))
    }
}

/// Reads a flag's number of seconds.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
