#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod format;
mod judge;
mod model;
mod parse;

pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Algo, Board, Move};

use bfs_core::{Event, Limits, Outcome, Reversible, Search, Space, Stats};

/// A state is a whole board. Emitting A, B, C in order makes the first shortest path that the
/// engines find the first in the alphabet.
struct Turning;

impl Space for Turning {
    type State = Board;
    type Move = Move;

    #[inline(always)]
    fn successors(&self, board: &Board, mut emit: impl FnMut(Move, Board)) {
        for step in Move::ALL {
            emit(step, board.after(step));
        }
    }
}

impl Reversible for Turning {
    #[inline(always)]
    fn predecessors(&self, board: &Board, mut emit: impl FnMut(Board)) {
        for step in Move::ALL {
            emit(board.before(step));
        }
    }
}

impl Board {
    /// The alphabetically first of the shortest ways to `target`. Every board can be reached.
    pub fn moves_to(self, target: Self) -> Vec<Move> {
        self.search(target, Algo::Bidirectional, Limits::NONE, |_| ()).0.found().unwrap_or_default()
    }

    /// [`Board::moves_to`] by a chosen algorithm, under limits and watched.
    pub fn search(
        self,
        target: Self,
        algo: Algo,
        limits: Limits,
        observer: impl FnMut(Event<'_, Self>),
    ) -> (Outcome<Vec<Move>>, Stats) {
        let mut search = Search::new(Turning).limits(limits).observer(observer);
        let path = match algo {
            Algo::Bfs => search.bfs([self], |&board| board == target),
            Algo::Bidirectional => search.bidirectional([self], [target]),
        };
        (path.map(|path| path.into_parts().1), search.stats())
    }

    /// [`Board::moves_to`] for each of `targets`, from one search of all 40,320 boards.
    pub fn search_all(self, targets: &[Self], limits: Limits) -> (Vec<Outcome<Vec<Move>>>, Stats) {
        let mut search = Search::new(Turning).limits(limits);
        let map = search.distances([self]);
        let missed = || map.limit().map_or(Outcome::Unreachable, Outcome::LimitReached);
        let answer = |target| {
            map.path_to(target).map_or_else(missed, |path| Outcome::Found(path.into_parts().1))
        };
        (targets.iter().map(answer).collect(), search.stats())
    }
}
