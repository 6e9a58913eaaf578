#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod format;
mod judge;
mod model;
mod parse;
mod sweep;

pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Algo, DistanceMap, Matrix};

use bfs_core::{
    Adjacency, Cell, Direction, Event, Grid, Limit, Limits, Outcome, Search, Space, Stats,
};

/// A state is a cell, and a move is a step to any of its four neighbors. Nothing is in the way,
/// so the fewest steps are the Manhattan distance.
struct Stepping<'a>(&'a Grid<bool>);

impl Space for Stepping<'_> {
    type State = Cell;
    type Move = Direction;

    #[inline(always)]
    fn successors(&self, &cell: &Cell, emit: impl FnMut(Direction, Cell)) {
        self.0.steps(cell, Adjacency::Four, emit);
    }
}

impl Matrix {
    /// Each cell's distance to the nearest 1. It is unreachable if there is no 1.
    ///
    /// Under [`Algo::PerCell`], the state limit also holds for all the searches together.
    pub fn search(
        &self,
        algo: Algo,
        limits: Limits,
        observer: impl FnMut(Event<'_, Cell>),
    ) -> (Outcome<DistanceMap>, Stats) {
        let ones = &self.ones;
        if algo == Algo::Sweep || !self.has_a_one() {
            return (
                self.distances().map_or(Outcome::Unreachable, Outcome::Found),
                Stats::default(),
            );
        }
        let mut search = Search::new(Stepping(ones))
            .store(ones.store(|_| true))
            .limits(limits)
            .observer(observer);
        let (mut distances, mut stats) = (ones.filled(0), Stats::default());

        let finished = if algo == Algo::Bfs {
            let sources = ones.cells_where(|&is_one| is_one);
            let finished =
                search.traverse(sources, |visit| distances[*visit.state()] = visit.depth() as u32);
            stats = search.stats();
            finished
        } else {
            ones.cells().try_for_each(|cell| {
                let nearest = search.distance([cell], |&cell| ones[cell]);
                stats += search.stats();
                distances[cell] = nearest.decided()?.unwrap_or(0) as u32;
                if limits.max_states().is_some_and(|most| stats.stored() > most) {
                    Err(Limit::States)
                } else {
                    Ok(())
                }
            })
        };
        (
            finished.map_or_else(Outcome::LimitReached, |()| {
                Outcome::Found(DistanceMap::wide(distances))
            }),
            stats,
        )
    }
}
