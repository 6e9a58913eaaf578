//! The parts of the report on a failure. Each begins with an empty line.

use super::hunt::Hunt;
use crate::keys::Keys;
use crate::program::Ending;
use crate::trial::Trial;
use crate::{excerpt, Failure, Symptom};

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

/// The lesson's usual mistakes that would explain `trial`.
pub(crate) fn usual_mistakes(keys: &Keys<'_>, trial: &Trial) -> String {
    let ending = &trial.attempt.ending;
    let fault = trial.fault.as_ref().filter(|_| *ending == Ending::Finished);
    let symptom = Symptom {
        input: trial.input.trim(),
        expected: trial.expected.trim(),
        output: trial.attempt.stdout.trim(),
        reason: fault.map_or("", |fault| &fault.reason),
        is_slow: matches!(ending, Ending::TimedOut | Ending::Overran(_)),
        is_crash: matches!(ending, Ending::Crashed(_)),
    };
    let known = if keys.is_variant() { Vec::new() } else { keys.examiner.mistakes() };
    let likely = known.iter().filter(|mistake| (mistake.shows_as)(&symptom));
    let lines = String::from_iter(likely.map(|mistake| format!("- {}\n", mistake.words)));
    messages("hint: it may be one of the lesson's usual mistakes", &lines)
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
