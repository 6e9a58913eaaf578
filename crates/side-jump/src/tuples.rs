//! The search with its options as arguments and its report as a tuple.

use bfs_core::{Event, Limits, Outcome, Stats};

use crate::{Algo, Frog, Jump, Options, Road};

impl Road {
    /// [`Road::solve_with`] with its options as arguments.
    pub fn search(
        &self,
        algo: Algo,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, Frog>),
    ) -> (Outcome<Vec<Jump>>, Stats) {
        let options = Options::new().algo(algo).limits(limits);
        let options = options.watch(|event| event.brief().into_iter().for_each(&mut observer));
        let (outcome, _, stats) = self.solve_with(options).into_parts();
        (outcome.map(Vec::from), stats)
    }
}
