//! The ways in: the plain answer, the answer under options, and the space for a search of one's own.

mod allowance;

use bfs_core::{Event, Limit, Limits, Observer, Outcome, Report, Search};

use self::allowance::Rationed;
pub(crate) use self::allowance::MAX_STATES;
use crate::search::from_both_ends;
use crate::{fast, Derivation, Puzzle, Step, Word, WordTransformSpace};

/// How to search. All find the same steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// From both ends, a layer at a time.
    Bidirectional,
    /// From the start only.
    Bfs,
    /// From both ends, with each string in one integer. If they may not fit, `bidirectional` stands in.
    Packed,
}

/// The algorithm, the limits and the observer for [`Puzzle::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Word, Step>;

impl Puzzle {
    /// The fewest steps from the start to the goal, if `max_steps` are enough, by a search from
    /// both ends.
    ///
    /// # Errors
    /// The limit of 8 million states or that of 800 MB of long words, which keep it under 2 GiB.
    pub fn solve(&self, max_steps: usize) -> Result<Option<Vec<Step>>, Limit> {
        let options = Options::new().limits(Limits::NONE.states(MAX_STATES));
        self.solve_with(max_steps, options).into_outcome().map(Vec::from).decided()
    }

    /// The steps of [`Puzzle::solve`], the words on the way, and the work that it took. More than
    /// `max_steps` count as unreachable.
    ///
    /// The algorithm is [`Algo::Bidirectional`] unless `options` choose another. Nothing bounds the
    /// memory unless they limit the states, which also limits the bytes of long words, as the
    /// manual says. Packed strings cannot be shown to an observer, so for one they are not packed.
    pub fn solve_with(&self, max_steps: usize, options: Options<'_>) -> Report<Derivation, Word> {
        let limits = options.chosen_limits();
        let depth = limits.max_depth().map_or(max_steps, |depth| depth.min(max_steps));
        let packed = match options.chosen_algo() {
            Some(Algo::Packed) if !options.is_watching() => fast::search(self, depth, limits),
            _ => None,
        };
        let report = packed.unwrap_or_else(|| self.search(options.limits(limits.depth(depth))));
        match report.outcome() {
            // The step limit is part of the question, so reaching it is an answer.
            Outcome::LimitReached(Limit::Depth) if depth == max_steps => {
                Report::new(Outcome::Unreachable, Vec::new(), report.stats())
            }
            _ => report.map(|steps| Derivation::new(self, steps)),
        }
    }

    /// The state space, on which any of `bfs_core`'s engines can run.
    pub fn space(&self) -> WordTransformSpace<'_> {
        WordTransformSpace { puzzle: self, stop: None }
    }

    fn search(&self, mut options: Options<'_>) -> Report<Vec<Step>, Word> {
        let (algo, limits, space) = (options.chosen_algo(), options.chosen_limits(), self.space());
        let rationed = Rationed::new(space, limits);
        let mut observer = |event: Event<'_, Word, Step>| {
            rationed.notice(&event);
            options.observe(event);
        };
        let report = if algo == Some(Algo::Bfs) {
            let mut search = Search::new(&rationed).limits(limits).attach(&mut observer);
            let path = search.bfs([space.start()], |word| space.is_goal(word));
            Report::of_path(path, search.stats(), |_, steps| steps)
        } else {
            from_both_ends(&rationed, [space.start(), space.goal()], limits, &mut observer)
        };
        let (outcome, words, stats) = report.into_parts();
        Report::new(rationed.judge(outcome), words, stats)
    }
}
