//! What a program did with one input.

use std::time::Duration;

#[derive(Clone, Default)]
pub(crate) struct Attempt {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) cpu_time: Duration,
    pub(crate) ending: Ending,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) enum Ending {
    #[default]
    Finished,
    /// With this exit code or signal.
    Crashed(String),
    TimedOut,
    Flooded,
    /// It was stopped for taking this, such as "more than 4 GiB of memory".
    Overran(String),
}

impl Attempt {
    /// If it did not simply finish within `limit`: the verdict, and what the program did.
    pub(crate) fn mishap(&self, limit: Duration) -> Option<(&'static str, String)> {
        Some(match &self.ending {
            Ending::Finished => return None,
            Ending::Crashed(status) => ("crash", format!("ended with {status}")),
            Ending::TimedOut if self.cpu_time < limit / 20 => (
                "time-out",
                "was only waiting, as in a sleep or a deadlock, and had to be stopped".into(),
            ),
            Ending::TimedOut => {
                ("time-out", format!("had not finished within the limit of {limit:?}"))
            }
            Ending::Flooded => ("flood", "printed far more than any answer needs".into()),
            Ending::Overran(excess) => ("over limit", format!("took {excess}")),
        })
    }

    /// The line in which the sanitizers name a fault, if they found one.
    pub(crate) fn sanitizer_finding(&self) -> Option<&str> {
        let signs = ["runtime error", "Assertion", "ERROR: AddressSanitizer"];
        let signs = if matches!(self.ending, Ending::Crashed(_)) { &signs[..] } else { &[] };
        signs.iter().find_map(|sign| self.stderr.lines().find(|line| line.contains(sign)))
    }
}
