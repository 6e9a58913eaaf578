//! Do not search from each cell for a 1. Search once, from all the 1s together.
//!
//! ```text
//! 0 0 0 1      . . . 0      . . 1 0      2 2 1 0      The queue starts with every 1 in it.
//! 0 0 0 0      . . . .      1 . . 1      1 2 2 1      Their waves spread at the same speed, so
//! 1 0 0 0      0 . . .      0 1 . .      0 1 2 2      the first to reach a cell comes from its
//! matrix       depth 0      depth 1      depth 2      nearest 1, and the depth is the distance.
//! ```

use bfs_core::{Adjacency, Cell, Direction, GridSpace, Limit, Limits, Observer, Stats};

use crate::{DistanceMap, Matrix};

impl Matrix {
    /// The state space. A **state** is a cell of [`Matrix::ones`]. A **move** is one step up,
    /// right, down or left, to any cell inside the matrix. Nothing is in the way, so the fewest
    /// moves between two cells are their Manhattan distance.
    pub fn space(&self) -> GridSpace {
        self.ones.space(Adjacency::Four, |_| true)
    }

    /// Where the search starts: at every 1, in reading order.
    pub fn sources(&self) -> impl Iterator<Item = Cell> + '_ {
        self.ones.cells_where(|&is_one| is_one)
    }

    /// The depth at which one search from all the 1s reaches each cell. There must be a 1.
    pub(crate) fn search_from_the_ones(
        &self,
        limits: Limits,
        observer: &mut impl Observer<Cell, Direction>,
    ) -> (Result<DistanceMap, Limit>, Stats) {
        let mut distances = DistanceMap::for_matrix(self);
        let mut search = self.space().search().limits(limits).attach(observer);
        let finished = search.traverse(self.sources(), |visit| {
            distances.set(*visit.state(), visit.depth());
        });
        (finished.map(|()| distances), search.stats())
    }
}
