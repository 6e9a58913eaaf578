//! The two ways in: the plain answer, and a report on a method of your choice.

use bfs_core::{Cell, Direction, Grid, Limit, Outcome, Report, Reversible, Space, Stats};

use crate::fast::by_sweep;
use crate::search::by_bfs;
use crate::{DistanceMap, Matrix, NearestOneSpace};

/// How to find the distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// One search, from all the 1s at once.
    Bfs,
    /// A search from every cell: right, but quadratic when the 1s are few.
    PerCell,
    /// Two passes over the rows, with no queue.
    Sweep,
}

/// The algorithm, limits and observer for [`Matrix::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Cell, Direction>;

impl Matrix {
    /// Each cell's distance to the nearest 1 by one search from them all, or `None` if there is no 1.
    pub fn solve(&self) -> Option<DistanceMap> {
        self.solve_with(Options::new()).into_outcome().found()
    }

    /// For each cell, the cell of a nearest 1, or `None` if there is no 1.
    pub fn nearest(&self) -> Option<Grid<Cell>> {
        let mut nearest = self.ones.filled(self.sources().next()?);
        // A cell shares a nearest 1 with the cell that pushed it.
        let finished = self.space().search().traverse(self.sources(), |visit| {
            let cell = *visit.state();
            nearest[cell] = visit.parent().map_or(cell, |&parent| nearest[parent]);
        });
        finished.ok().map(|()| nearest)
    }

    /// Each cell's distance to the nearest 1, by [`Algo::Bfs`] unless `options` choose another
    /// method. The outcome is unreachable if there is no 1.
    ///
    /// Under [`Algo::Bfs`] the report's states are the search's sources, which are the 1s. The
    /// other methods list none. Under [`Algo::PerCell`] the limits hold for each search, and that
    /// on expansions for all of them together too. [`Algo::Sweep`] is no search, so it has no events
    /// or work, and heeds no limit.
    pub fn solve_with(&self, mut options: Options<'_>) -> Report<DistanceMap, Cell> {
        let (algo, limits) = (options.chosen_algo().unwrap_or(Algo::Bfs), options.chosen_limits());
        if !self.has_a_one() {
            return Report::new(Outcome::Unreachable, Vec::new(), Stats::default());
        }
        let (map, stats) = match algo {
            Algo::Bfs => by_bfs(self, limits, &mut options),
            Algo::PerCell => from_each_cell(self, options),
            Algo::Sweep => (Ok(by_sweep(self)), Stats::default()),
        };
        let states = if algo == Algo::Bfs { self.sources().collect() } else { Vec::new() };
        Report::new(map.map_or_else(Outcome::LimitReached, Outcome::Found), states, stats)
    }
}

/// The method that first comes to mind: from each cell, search until a 1 is met. It is right, but
/// when the 1s are few, each of the N·M searches visits most of the N·M cells.
fn from_each_cell(matrix: &Matrix, options: Options<'_>) -> (Result<DistanceMap, Limit>, Stats) {
    // Each search alone is small, so the limit on expansions holds for them all together too.
    let most = options.chosen_limits().max_expansions().unwrap_or(usize::MAX);
    let mut search = matrix.space().search().options(options);
    let (mut distances, mut stats) = (DistanceMap::for_matrix(matrix), Stats::default());
    let finished = matrix.ones.cells().try_for_each(|cell| {
        let nearest = search.distance([cell], |&cell| matrix.ones[cell]);
        stats += search.stats();
        distances.set(cell, nearest.decided()?.expect("every cell has a way to a 1"));
        (stats.expanded() <= most).then_some(()).ok_or(Limit::Expansions)
    });
    (finished.map(|()| distances), stats)
}

/// Every step can be taken back, so a cell's predecessors are its successors.
impl Reversible for NearestOneSpace {
    fn predecessors(&self, cell: &Cell, mut emit: impl FnMut(Cell)) {
        self.successors(cell, |_, next| emit(next));
    }
}
