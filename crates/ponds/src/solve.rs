//! The ways in: the plain answers, the answer under options, and the space for a search of one's own.

use bfs_core::{Cell, Direction, Grid, Limit, Limits, Outcome, Report, Reversible, Space, Stats};

use crate::search::by_bfs;
use crate::{fast, Field, Neighbors, PondsSpace};

/// How to find the ponds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// Flood each pond in turn.
    Bfs,
    /// Join whole runs of water, row by row.
    Runs,
}

/// The algorithm, limits and observer for [`Field::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Cell, Direction>;

const NO_LIMIT: &str = "the search has no limit";

impl Field {
    /// The number of ponds, by flooding each in turn.
    pub fn solve(&self, neighbors: Neighbors) -> usize {
        by_bfs(&self.space(neighbors), Limits::NONE, &mut (), &mut |_, _| ()).0.expect(NO_LIMIT)
    }

    /// The number of cells in each pond, in the reading order of their first cells.
    pub fn sizes(&self, neighbors: Neighbors) -> Vec<u32> {
        self.sizes_within(neighbors, Limits::NONE).0.expect(NO_LIMIT)
    }

    /// Each cell's pond, numbered from 1 in the order of [`Field::sizes`], or 0 where it is dry.
    pub fn labels(&self, neighbors: Neighbors) -> Grid<u32> {
        self.labels_within(neighbors, Limits::NONE).0.expect(NO_LIMIT)
    }

    /// The number of ponds, by [`Algo::Bfs`] unless `options` choose another method.
    ///
    /// The report's states are the cells at which the searches started: the first of each pond.
    /// [`Algo::Runs`] is no search, so it has no states, events or work, and heeds no limit.
    pub fn solve_with(
        &self,
        neighbors: Neighbors,
        mut options: Options<'_>,
    ) -> Report<usize, Cell> {
        match options.chosen_algo().unwrap_or(Algo::Bfs) {
            Algo::Bfs => {
                let (limits, mut firsts) = (options.chosen_limits(), Vec::new());
                let (count, stats) =
                    by_bfs(&self.space(neighbors), limits, &mut options, &mut |cell, pond| {
                        if pond as usize > firsts.len() {
                            firsts.push(cell);
                        }
                    });
                Report::new(count.map_or_else(Outcome::LimitReached, Outcome::Found), firsts, stats)
            }
            Algo::Runs => Report::new(
                Outcome::Found(fast::count(self, neighbors)),
                Vec::new(),
                Stats::default(),
            ),
        }
    }

    /// The state space, on which any of `bfs_core`'s engines can run.
    pub fn space(&self, neighbors: Neighbors) -> PondsSpace {
        PondsSpace { water: self.water(), neighbors }
    }

    /// Where a search may start: at every wet cell, in reading order.
    pub fn sources(&self) -> impl Iterator<Item = Cell> {
        Vec::from_iter(self.water().cells_where(|&is_wet| is_wet)).into_iter()
    }

    pub(crate) fn sizes_within(
        &self,
        neighbors: Neighbors,
        limits: Limits,
    ) -> (Result<Vec<u32>, Limit>, Stats) {
        let mut sizes = Vec::new();
        let (count, stats) = by_bfs(&self.space(neighbors), limits, &mut (), &mut |_, pond| {
            sizes.resize(pond as usize, 0);
            sizes[pond as usize - 1] += 1;
        });
        (count.map(|_| sizes), stats)
    }

    pub(crate) fn labels_within(
        &self,
        neighbors: Neighbors,
        limits: Limits,
    ) -> (Result<Grid<u32>, Limit>, Stats) {
        let mut labels = self.grid_of(0);
        let (count, stats) =
            by_bfs(&self.space(neighbors), limits, &mut (), &mut |cell, pond| labels[cell] = pond);
        (count.map(|_| labels), stats)
    }
}

/// Cells touch each other, so a cell's predecessors are its successors.
impl Reversible for PondsSpace {
    fn predecessors(&self, cell: &Cell, mut emit: impl FnMut(Cell)) {
        self.successors(cell, |_, next| emit(next));
    }
}
