//! The ways in: the plain answer, the answer under options, and the space for a search of one's own.

use std::hash::Hash;

use bfs_core::{Event, Limit, Limits, Observer, Outcome, Report, Reversible, Search};

use crate::allowance::{Rationed, MAX_STATES};
use crate::search::from_both_ends;
use crate::{Derivation, Puzzle, Rewriting, Step, Word};

/// How to search. Both find the same steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// From both ends, a layer at a time.
    Bidirectional,
    /// From the start only.
    Bfs,
}

/// The algorithm, the limits and the observer for [`Puzzle::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Word, Step>;

impl Puzzle {
    /// The fewest steps from the start to the goal, if `max_steps` are enough, by the fastest method.
    ///
    /// # Errors
    /// The limit of 8 million states, which keeps the search under 2 GiB.
    pub fn solve(&self, max_steps: usize) -> Result<Option<Vec<Step>>, Limit> {
        let limits = Limits::NONE.states(MAX_STATES);
        let (outcome, _) = self.search_packed(max_steps, Algo::Bidirectional, limits);
        outcome.decided()
    }

    /// The steps of [`Puzzle::solve`], the words on the way, and the work that it took. More than
    /// `max_steps` count as unreachable.
    ///
    /// The algorithm is [`Algo::Bidirectional`] unless `options` choose another. Nothing bounds the
    /// memory unless they limit the states, which also limits the bytes of long words, as the
    /// README says.
    pub fn solve_with(
        &self,
        max_steps: usize,
        mut options: Options<'_>,
    ) -> Report<Derivation, Word> {
        let (algo, limits) =
            (options.chosen_algo().unwrap_or(Algo::Bidirectional), options.chosen_limits());
        let space = Rationed::new(self.space(), limits);
        let mut observer = |event: Event<'_, Word, Step>| {
            space.notice(&event);
            options.observe(event);
        };
        let ends = [self.space().start(), self.space().goal()];
        let (outcome, words, stats) =
            derive(&space, ends, max_steps, algo, limits, &mut observer).into_parts();
        Report::new(space.judge(outcome).map(|steps| Derivation::new(self, steps)), words, stats)
    }

    /// The state space, on which any of `bfs_core`'s engines can run.
    pub fn space(&self) -> Rewriting<'_> {
        Rewriting(self)
    }
}

/// Runs `algo` for at most `max_steps`, on words in any encoding.
pub(crate) fn derive<S: Clone + Hash + Eq>(
    space: impl Reversible<State = S, Move = Step>,
    [start, goal]: [S; 2],
    max_steps: usize,
    algo: Algo,
    limits: Limits,
    observer: &mut impl Observer<S, Step>,
) -> Report<Vec<Step>, S> {
    let depth = limits.max_depth().map_or(max_steps, |depth| depth.min(max_steps));
    let limits = limits.depth(depth);
    let report = match algo {
        Algo::Bidirectional => from_both_ends(space, [start, goal], limits, observer),
        Algo::Bfs => {
            let mut search = Search::new(space).limits(limits).attach(observer);
            let path = search.bfs([start], |word| *word == goal);
            Report::of_path(path, search.stats(), |_, steps| steps)
        }
    };
    match report.outcome() {
        // The step limit is part of the question, so reaching it is an answer.
        Outcome::LimitReached(Limit::Depth) if depth == max_steps => {
            Report::new(Outcome::Unreachable, Vec::new(), report.stats())
        }
        _ => report,
    }
}
