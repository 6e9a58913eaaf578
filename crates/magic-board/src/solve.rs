//! The ways in: the plain answer, the answer under options, and the space for a search of one's own.

use bfs_core::{Limits, Outcome, Report, Search, Stats};

use crate::backward::from_both_ends;
use crate::search::by_bfs;
use crate::{Board, Move, Moves, Turning};

/// How to search. Both find the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// Breadth-first from the start. One search serves every target.
    Bfs,
    /// From both ends, for each target.
    Bidirectional,
}

/// The algorithm, the limits and the observer for [`Board::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Board, Move>;

impl Board {
    /// The alphabetically first of the shortest ways to `target`, by the fastest method. Every
    /// board can be reached.
    pub fn solve(self, target: Self) -> Moves {
        let report = from_both_ends(self.space(target), Options::new());
        report.into_outcome().found().expect("every board can be reached")
    }

    /// The moves of [`Board::solve`], the boards on the way, and the work that it took. Only a
    /// limit keeps it from finding them.
    ///
    /// The algorithm is [`Algo::Bfs`] unless `options` choose another.
    pub fn solve_with(self, target: Self, options: Options<'_>) -> Report<Moves, Self> {
        match options.chosen_algo().unwrap_or(Algo::Bfs) {
            Algo::Bfs => by_bfs(self.space(target), options),
            Algo::Bidirectional => from_both_ends(self.space(target), options),
        }
    }

    /// The state space from this board to `target`, on which any of `bfs_core`'s engines can run.
    pub fn space(self, target: Self) -> Turning {
        Turning { start: self, goal: target }
    }

    /// [`Board::solve`] as a vector.
    pub fn moves_to(self, target: Self) -> Vec<Move> {
        self.solve(target).into()
    }

    /// [`Board::moves_to`] for each of `targets`, from one search of all 40,320 boards.
    pub fn search_all(self, targets: &[Self], limits: Limits) -> (Vec<Outcome<Vec<Move>>>, Stats) {
        // A map of distances never asks for the goal, so any board will do as that.
        let mut search = Search::new(self.space(self)).limits(limits);
        let map = search.distances([self]);
        let missed = || map.limit().map_or(Outcome::Unreachable, Outcome::LimitReached);
        let answer = |target| {
            map.path_to(target).map_or_else(missed, |path| Outcome::Found(path.into_parts().1))
        };
        (targets.iter().map(answer).collect(), search.stats())
    }
}
