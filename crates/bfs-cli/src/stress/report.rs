//! The parts of the report on a failure. Each begins with an empty line.

use super::hunt::Hunt;
use crate::program::Ending;
use crate::trial::Trial;
use crate::{excerpt, Failure};

/// The input, under `title`, and both outputs.
pub(crate) fn case(trial: &Trial, title: &str) -> String {
    let blocks = [
        (title, &trial.input),
        ("a right output", &trial.expected),
        ("the program's output", &trial.attempt.stdout),
    ];
    let blocks = blocks.map(|(title, data)| format!("\n{title}:\n{}", excerpt::of_data(data)));
    blocks.concat() + &messages("the program's standard error", &trial.attempt.stderr)
}

pub(crate) fn messages(title: &str, text: &str) -> String {
    match excerpt::of_messages(text) {
        shown if shown.is_empty() => shown,
        shown => format!("\n{title}:\n{shown}"),
    }
}

/// What the sanitizers say of a program that has failed.
pub(crate) enum Sanitized {
    /// The program has none, or they did not finish.
    Unknown,
    Clean,
    Fault(String),
}

impl Sanitized {
    /// Tries the input that is `shown`, and then the `first` that failed. Shrinking can turn a
    /// step far past an array's end into one that stays within some other array.
    pub(crate) fn of(hunt: &Hunt<'_>, shown: &str, first: &str) -> Result<Self, Failure> {
        let Some(program) = hunt.program.with_sanitizers()? else { return Ok(Self::Unknown) };
        let inputs = [
            ("built with sanitizers, it says", shown),
            ("on the first input that it failed, and built with sanitizers, it says", first),
        ];
        let mut outcome = Self::Clean;
        for (title, input) in inputs.into_iter().take(if shown == first { 1 } else { 2 }) {
            let attempt = program.run(input, program.usual_limit(), 64 << 20)?;
            if let Some(report) = program.sanitizer_report(&attempt) {
                return Ok(Self::Fault(messages(title, &report)));
            }
            if attempt.ending != Ending::Finished {
                outcome = Self::Unknown;
            }
        }
        Ok(outcome)
    }

    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Unknown => "",
            Self::Clean => "\nbuilt with sanitizers, it shows no memory fault\n",
            Self::Fault(report) => report,
        }
    }
}
