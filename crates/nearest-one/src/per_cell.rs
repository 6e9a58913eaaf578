//! The method that first comes to mind: from each cell, search until a 1 is met.
//!
//! It is right, but when the 1s are few, each of the N·M searches visits most of the N·M cells.

use bfs_core::{Limit, Stats};

use crate::{DistanceMap, Matrix, Options};

impl Matrix {
    /// There must be a 1. The limit on states also holds for all the searches together, since
    /// each one alone is small.
    pub(crate) fn search_from_each_cell(
        &self,
        options: Options<'_>,
    ) -> (Result<DistanceMap, Limit>, Stats) {
        let (ones, limits) = (&self.ones, options.chosen_limits());
        let mut search = self.space().search().options(options);
        let (mut distances, mut stats) = (ones.filled(0), Stats::default());
        let finished = ones.cells().try_for_each(|cell| {
            let nearest = search.distance([cell], |&cell| ones[cell]);
            stats += search.stats();
            distances[cell] = nearest.decided()?.expect("every cell has a way to a 1") as u32;
            if limits.max_states().is_some_and(|most| stats.stored() > most) {
                Err(Limit::States)
            } else {
                Ok(())
            }
        });
        (finished.map(|()| DistanceMap::wide(distances)), stats)
    }
}
