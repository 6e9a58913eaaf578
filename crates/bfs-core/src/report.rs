//! What a solver hands back when it was run with [`Options`](crate::Options).

use crate::{Outcome, Path, Stats};

/// An answer, the states `S` that lead to it, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Report<Answer, S> {
    outcome: Outcome<Answer>,
    states: Vec<S>,
    stats: Stats,
}

impl<Answer, S> Report<Answer, S> {
    /// A report of these parts.
    pub fn new(outcome: Outcome<Answer>, states: Vec<S>, stats: Stats) -> Self {
        Self { outcome, states, stats }
    }

    /// The report of a search for a path, whose states and moves make the `answer`.
    pub fn of_path<M>(
        outcome: Outcome<Path<S, M>>,
        stats: Stats,
        answer: impl FnOnce(&[S], Vec<M>) -> Answer,
    ) -> Self {
        let mut states = Vec::new();
        let outcome = outcome.map(|path| {
            states = path.states;
            answer(&states, path.moves)
        });
        Self { outcome, states, stats }
    }

    /// The answer, or why there is none.
    pub fn outcome(&self) -> Outcome<&Answer> {
        match &self.outcome {
            Outcome::Found(answer) => Outcome::Found(answer),
            Outcome::Unreachable => Outcome::Unreachable,
            Outcome::LimitReached(limit) => Outcome::LimitReached(*limit),
        }
    }

    /// The answer, if one was found. Use [`Report::outcome`] where a limit may be reached.
    pub fn answer(&self) -> Option<&Answer> {
        self.outcome().found()
    }

    /// The states on the answer's path, both ends included. Where the answer is no path, the solver
    /// says which states they are.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The work that the search did.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// [`Report::outcome`], to keep.
    pub fn into_outcome(self) -> Outcome<Answer> {
        self.outcome
    }

    /// The outcome, the states and the work, without copying them.
    pub fn into_parts(self) -> (Outcome<Answer>, Vec<S>, Stats) {
        (self.outcome, self.states, self.stats)
    }

    /// Converts the answer.
    pub fn map<Other>(self, convert: impl FnOnce(Answer) -> Other) -> Report<Other, S> {
        Report { outcome: self.outcome.map(convert), states: self.states, stats: self.stats }
    }
}
