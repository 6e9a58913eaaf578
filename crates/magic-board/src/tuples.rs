//! The search with its options as arguments and its report as a tuple.

use bfs_core::{Event, Limits, Outcome, Stats};

use crate::{Algo, Board, Move, Options};

impl Board {
    /// [`Board::solve_with`] with its options as arguments.
    pub fn search(
        self,
        target: Self,
        algo: Algo,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, Self>),
    ) -> (Outcome<Vec<Move>>, Stats) {
        let options = Options::new().algo(algo).limits(limits);
        let options = options.watch(|event| event.brief().into_iter().for_each(&mut observer));
        let (outcome, _, stats) = self.solve_with(target, options).into_parts();
        (outcome.map(Vec::from), stats)
    }
}
