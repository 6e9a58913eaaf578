#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod dp;
mod format;
mod judge;
mod model;
mod parse;

pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Algo, Frog, Jump, Lane, Road};

use bfs_core::store::dense_with_undo;
use bfs_core::{Event, Limits, Outcome, Search, Space, Stats, ZeroOne};

/// A state is where the frog is. Running is free and a jump costs 1.
#[derive(Clone, Copy)]
enum Move {
    Run,
    JumpFrom(Lane),
}

struct Hopping<'a>(&'a Road);

impl Space for Hopping<'_> {
    type State = Frog;
    type Move = Move;

    #[inline(always)]
    fn successors(&self, &frog: &Frog, mut emit: impl FnMut(Move, Frog)) {
        let ahead = Frog { point: frog.point + 1, ..frog };
        if self.0.is_free(ahead) {
            emit(Move::Run, ahead);
        }
        for lane in frog.lane.others() {
            let beside = Frog { lane, ..frog };
            if self.0.is_free(beside) {
                emit(Move::JumpFrom(frog.lane), beside);
            }
        }
    }
}

impl Road {
    /// The fewest jumps that take the frog to the last point. Only a limit keeps it from finding them.
    pub fn search(
        &self,
        algo: Algo,
        limits: Limits,
        observer: impl FnMut(Event<'_, Frog>),
    ) -> (Outcome<Vec<Jump>>, Stats) {
        let undo = |&frog: &Frog, step: &Move| match *step {
            Move::Run => Frog { point: frog.point - 1, ..frog },
            Move::JumpFrom(lane) => Frog { lane, ..frog },
        };
        let index = |frog: &Frog| 3 * frog.point() + frog.lane as usize;
        let store = dense_with_undo(3 * self.obstacles.len(), index, undo);
        let mut search = Search::new(Hopping(self)).store(store).limits(limits).observer(observer);

        let at_the_end = |frog: &Frog| frog.point() + 1 == self.obstacles.len();
        let weight = |_: &Frog, step: &Move| match step {
            Move::Run => ZeroOne::Zero,
            Move::JumpFrom(_) => ZeroOne::One,
        };
        let path = match algo {
            Algo::Deque => search.zero_one([Frog::START], at_the_end, weight),
            Algo::Dijkstra => {
                search.dijkstra([Frog::START], at_the_end, |frog, step| weight(frog, step).into())
            }
            Algo::Dp => return (Outcome::Found(self.route()), Stats::default()),
        };
        (path.map(|path| Jump::along(path.states())), search.stats())
    }
}
