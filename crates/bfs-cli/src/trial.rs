//! One run of somebody's program on one case, and the verdict on it.

use std::time::Duration;

use crate::examiner::Key;
use crate::program::{Attempt, Ending};
use crate::Failure;

/// Output beyond this and eight times the right answer is a flood.
const SPARE_OUTPUT: usize = 1 << 20;

pub(crate) struct Trial {
    pub(crate) expected: String,
    pub(crate) attempt: Attempt,
    /// The kind of failure, in a word or two, and what is known of it.
    pub(crate) fault: Option<(&'static str, String)>,
}

impl Trial {
    /// Runs `program` on `input`, and marks it with `key`. The program is given the input and the
    /// most bytes that it may print.
    pub(crate) fn hold(
        input: &str,
        key: &Key<'_>,
        program: impl Fn(&str, usize) -> Result<Attempt, Failure>,
    ) -> Result<Self, Failure> {
        let expected = key.output.clone();
        let attempt = program(input, SPARE_OUTPUT + 8 * expected.len())?;
        let fault = match &attempt.ending {
            Ending::Finished => {
                (key.verdict)(&attempt.stdout).err().map(|reason| ("wrong answer", reason))
            }
            Ending::Crashed(status) => Some(("crash", format!("the program ended with {status}"))),
            Ending::TimedOut => Some(("time-out", "the program had not finished".into())),
            Ending::Flooded => {
                Some(("flood", "the program printed far more than any answer needs".into()))
            }
        };
        Ok(Self { expected, attempt, fault })
    }

    /// The verdict in a line, for a program that had `limit` of CPU time.
    pub(crate) fn describe(&self, limit: Duration) -> String {
        match &self.fault {
            None => "ok".into(),
            Some((kind, detail)) if self.attempt.ending == Ending::TimedOut => {
                format!("{kind}: {detail} within the limit of {limit:?} (see --timeout)")
            }
            Some((kind, detail)) => format!("{kind}: {detail}"),
        }
    }
}

/// Reads a flag's number of seconds.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
