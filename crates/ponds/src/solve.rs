//! The two ways in: the plain answer, and a report on a method of your choice.

use bfs_core::{Cell, Direction, Outcome, Report, Stats};

use crate::{Field, Neighbors};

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

impl Field {
    /// The number of ponds, by the fastest method.
    pub fn solve(&self, neighbors: Neighbors) -> usize {
        self.count(neighbors)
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
                    self.flood_fill(neighbors, limits, &mut options, |cell, pond| {
                        if pond as usize > firsts.len() {
                            firsts.push(cell);
                        }
                    });
                Report::new(count.map_or_else(Outcome::LimitReached, Outcome::Found), firsts, stats)
            }
            Algo::Runs => {
                Report::new(Outcome::Found(self.count(neighbors)), Vec::new(), Stats::default())
            }
        }
    }
}
