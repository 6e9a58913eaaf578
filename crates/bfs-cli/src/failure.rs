//! Every way a command can end badly, and its exit code.

use std::fmt::{self, Display};
use std::io;

/// Why a command did not end with exit code 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure(Cause);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    /// The reader left, as `head` does. That is its choice and nobody's fault.
    ClosedPipe,
    /// The verdict is on standard output already.
    WrongAnswer,
    BadUse(String),
    GaveUp(String),
    Interrupted,
}

impl Failure {
    pub(crate) const WRONG_ANSWER: Self = Self(Cause::WrongAnswer);
    pub(crate) const INTERRUPTED: Self = Self(Cause::Interrupted);

    /// Bad input or usage: exit code 2.
    pub fn new(message: impl Display) -> Self {
        Self(Cause::BadUse(message.to_string()))
    }

    pub(crate) fn gave_up(message: String) -> Self {
        Self(Cause::GaveUp(message))
    }

    /// A file that could not be read or written.
    pub(crate) fn of_file(path: &std::path::Path, error: impl Display) -> Self {
        Self::new(format!("{}: {error}", printable(&path.to_string_lossy())))
    }

    /// The process's exit code.
    pub fn code(&self) -> u8 {
        match self.0 {
            Cause::ClosedPipe => 0,
            Cause::WrongAnswer => 1,
            Cause::BadUse(_) => 2,
            Cause::GaveUp(_) => 3,
            Cause::Interrupted => 130,
        }
    }

    /// What is left to tell the user, if anything.
    pub(crate) fn message(&self) -> Option<&str> {
        match &self.0 {
            Cause::BadUse(message) | Cause::GaveUp(message) => Some(message),
            Cause::ClosedPipe | Cause::WrongAnswer | Cause::Interrupted => None,
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match &self.0 {
            Cause::ClosedPipe => "the output was closed",
            Cause::WrongAnswer => "wrong answer",
            Cause::BadUse(message) | Cause::GaveUp(message) => message,
            Cause::Interrupted => "interrupted",
        })
    }
}

impl std::error::Error for Failure {}

/// An error in writing the output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self(Cause::ClosedPipe),
            _ => Self::new(format!("cannot write the output: {error}")),
        }
    }
}

/// `text` with nothing in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}
