//! The search with its options as arguments, and its report as a tuple.

use bfs_core::{Cell, Event, Limits, Outcome, Stats};

use crate::{Algo, DistanceMap, Matrix, Options};

impl Matrix {
    /// [`Matrix::solve_with`] with its options as arguments.
    pub fn search(
        &self,
        algo: Algo,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, Cell>),
    ) -> (Outcome<DistanceMap>, Stats) {
        let options = Options::new()
            .algo(algo)
            .limits(limits)
            .watch(|event| event.brief().into_iter().for_each(&mut observer));
        let (outcome, _, stats) = self.solve_with(options).into_parts();
        (outcome, stats)
    }
}
