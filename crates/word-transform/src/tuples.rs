//! The search with its options as arguments and its report as a tuple.

use bfs_core::{Event, Limits, Outcome, Stats};

use crate::{Algo, Options, Puzzle, Step};

impl Puzzle {
    /// [`Puzzle::solve_with`] with its options as arguments.
    pub fn search(
        &self,
        max_steps: usize,
        algo: Algo,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, &[u8]>),
    ) -> (Outcome<Vec<Step>>, Stats) {
        let options = Options::new().algo(algo).limits(limits).watch(|event| {
            if let Some(event) = event.brief() {
                observer(event.with_state(&event.state().as_bytes()));
            }
        });
        let (outcome, _, stats) = self.solve_with(max_steps, options).into_parts();
        (outcome.map(Vec::from), stats)
    }
}
