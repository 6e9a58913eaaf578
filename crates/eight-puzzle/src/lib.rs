#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod format;
mod heuristic;
mod judge;
mod model;
mod numbered;
mod parse;
mod patterns;
mod solver;

pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use heuristic::Heuristic;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Board, Move, Shape};
pub use solver::{Algo, Solver};

use bfs_core::{Cost, Event, Limits, Outcome, Reversible, Search, Space, Stats};

use model::Tiles;

/// A state is the whole board, and a move swaps the blank with a neighbor.
struct Sliding {
    /// For each cell, the cell that each move leads to. The edge is checked before any swap.
    neighbors: [[Option<u8>; 4]; 16],
}

impl Sliding {
    fn new(shape: Shape) -> Self {
        Self {
            neighbors: std::array::from_fn(|cell| {
                Move::ALL.map(|step| shape.step(cell as u8, step))
            }),
        }
    }
}

impl Space for Sliding {
    type State = Tiles;
    type Move = Move;

    #[inline(always)]
    fn successors(&self, &tiles: &Tiles, mut emit: impl FnMut(Move, Tiles)) {
        let blank = tiles.blank();
        for step in Move::ALL {
            if let Some(cell) = self.neighbors[usize::from(blank)][step as usize] {
                emit(step, tiles.slide(cell, blank));
            }
        }
    }
}

impl Reversible for Sliding {
    #[inline(always)]
    fn predecessors(&self, tiles: &Tiles, mut emit: impl FnMut(Tiles)) {
        self.successors(tiles, |_, next| emit(next));
    }
}

/// Searches from `start`, which must be able to reach `goal`: [`Board::can_reach`] needs no search.
fn search(
    [start, goal]: [Board; 2],
    algo: Algo,
    estimate: impl Fn(&Tiles) -> Cost,
    limits: Limits,
    mut observer: impl FnMut(Event<'_, Board>),
) -> (Outcome<Vec<Move>>, Stats) {
    let show = |event: Event<'_, Tiles>| {
        observer(event.with_state(&Board { tiles: *event.state(), ..goal }))
    };
    let mut search = Search::new(Sliding::new(goal.shape)).limits(limits).observer(show);
    let is_goal = |&tiles: &Tiles| tiles == goal.tiles;
    let path = match algo {
        Algo::Bfs => search.bfs([start.tiles], is_goal),
        Algo::Bidirectional => search.bidirectional([start.tiles], [goal.tiles]),
        Algo::Astar => search.astar([start.tiles], is_goal, |_, _| 1, estimate),
        Algo::Idastar => search.idastar([start.tiles], is_goal, |_, _| 1, estimate),
    };
    (path.map(|path| path.into_parts().1), search.stats())
}
