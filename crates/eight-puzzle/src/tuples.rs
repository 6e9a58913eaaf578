//! The entry point that takes its options one by one and returns a tuple.

use bfs_core::{Event, Limits, Outcome, Stats};

use crate::{Algo, Board, Heuristic, Move, Options, Solver};

impl Solver {
    /// [`Solver::solve_with`] with its options as arguments.
    pub fn search(
        &self,
        board: Board,
        algo: Algo,
        heuristic: Heuristic,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, Board>),
    ) -> (Outcome<Vec<Move>>, Stats) {
        let options = Options::new().algo(algo).limits(limits);
        let options = options.watch(|event| event.brief().into_iter().for_each(&mut observer));
        let (outcome, _, stats) = self.solve_with(board, heuristic, options).into_parts();
        (outcome.map(|solution| solution.moves), stats)
    }
}
