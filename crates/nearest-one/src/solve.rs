//! The two ways in: the plain answer, and a report on a method of your choice.

use bfs_core::{Cell, Direction, Event, Limits, Observer, Outcome, Report, Stats};

use crate::{DistanceMap, Matrix};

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
    /// Each cell's distance to the nearest 1 by the fastest method, or `None` if there is no 1.
    pub fn solve(&self) -> Option<DistanceMap> {
        self.distances()
    }

    /// Each cell's distance to the nearest 1, by [`Algo::Bfs`] unless `options` choose another
    /// method. The outcome is unreachable if there is no 1.
    ///
    /// Under [`Algo::Bfs`] the report's states are the search's sources, which are the 1s. The
    /// other methods list none. Under [`Algo::PerCell`] the limits hold for each search, and that
    /// on states for all of them together too. [`Algo::Sweep`] is no search, so it has no events
    /// or work, and heeds no limit.
    pub fn solve_with(&self, mut options: Options<'_>) -> Report<DistanceMap, Cell> {
        let (algo, limits) = (options.chosen_algo().unwrap_or(Algo::Bfs), options.chosen_limits());
        // An observer that is known to do nothing is compiled away, and the search is much faster.
        if options.is_watching() {
            self.run(algo, limits, &mut options)
        } else {
            self.run(algo, limits, &mut |_: Event<'_, Cell, Direction>| ())
        }
    }

    fn run(
        &self,
        algo: Algo,
        limits: Limits,
        observer: &mut impl Observer<Cell, Direction>,
    ) -> Report<DistanceMap, Cell> {
        if !self.has_a_one() {
            return Report::new(Outcome::Unreachable, Vec::new(), Stats::default());
        }
        let (map, stats) = match algo {
            Algo::Bfs => self.search_from_the_ones(limits, observer),
            Algo::PerCell => self.search_from_each_cell(limits, observer),
            Algo::Sweep => (Ok(self.sweep()), Stats::default()),
        };
        let states = if algo == Algo::Bfs { self.sources().collect() } else { Vec::new() };
        Report::new(map.map_or_else(Outcome::LimitReached, Outcome::Found), states, stats)
    }
}
