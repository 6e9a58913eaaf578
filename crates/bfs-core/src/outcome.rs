//! The three ways a search can end.

use crate::Limit;

/// How a search ended. "There is no path" and "I gave up" are different answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome<T> {
    /// A goal was reached. The path is a shortest one, unless the engine says otherwise.
    Found(T),
    /// The search ran out of states, which proves that no path exists.
    Unreachable,
    /// The search stopped early. A path may or may not exist.
    LimitReached(Limit),
}

/// An outcome in the form that the engines' loops return, so as to use `?`.
pub(crate) type Decided<T> = Result<Option<T>, Limit>;

impl<T> Outcome<T> {
    /// The opposite of [`Outcome::decided`].
    pub(crate) fn of(decided: Decided<T>) -> Self {
        decided
            .map_or_else(Self::LimitReached, |found| found.map_or(Self::Unreachable, Self::Found))
    }

    /// What was found, if anything. Use [`Outcome::decided`] where a limit may be reached.
    pub fn found(self) -> Option<T> {
        self.decided().ok().flatten()
    }

    /// What was found, or `None` if there is provably no path.
    ///
    /// # Errors
    /// The limit, if the search gave up.
    pub fn decided(self) -> Result<Option<T>, Limit> {
        match self {
            Self::Found(found) => Ok(Some(found)),
            Self::Unreachable => Ok(None),
            Self::LimitReached(limit) => Err(limit),
        }
    }

    /// Converts what was found.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Found(found) => Outcome::Found(convert(found)),
            Self::Unreachable => Outcome::Unreachable,
            Self::LimitReached(limit) => Outcome::LimitReached(limit),
        }
    }
}
