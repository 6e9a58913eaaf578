//! The method that first comes to mind: from each cell, search until a 1 is met.
//!
//! It is right, but when the 1s are few, each of the N·M searches visits most of the N·M cells.

use bfs_core::{Cell, Direction, Limit, Limits, Observer, Stats};

use crate::{DistanceMap, Matrix};

impl Matrix {
    /// There must be a 1. The limit on states also holds for all the searches together, since
    /// each one alone is small.
    pub(crate) fn search_from_each_cell(
        &self,
        limits: Limits,
        observer: &mut impl Observer<Cell, Direction>,
    ) -> (Result<DistanceMap, Limit>, Stats) {
        let ones = &self.ones;
        let mut search = self.space().search().limits(limits).attach(observer);
        let (mut distances, mut stats) = (DistanceMap::for_matrix(self), Stats::default());
        let finished = ones.cells().try_for_each(|cell| {
            let nearest = search.distance([cell], |&cell| ones[cell]);
            stats += search.stats();
            distances.set(cell, nearest.decided()?.expect("every cell has a way to a 1"));
            if limits.max_states().is_some_and(|most| stats.stored() > most) {
                Err(Limit::States)
            } else {
                Ok(())
            }
        });
        (finished.map(|()| distances), stats)
    }
}
