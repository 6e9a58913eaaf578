//! The ways in: the plain answer, the answer under options, and the space for a search of one's own.

use bfs_core::{Report, Reversible, Search, Space};

use crate::search::by_bfs;
use crate::{Board, MagicBoardSpace, Move, Moves};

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
    /// The alphabetically first of the shortest ways to `target`, by breadth-first search. Every
    /// board can be reached.
    pub fn solve(self, target: Self) -> Moves {
        let report = self.solve_with(target, Options::new());
        report.into_outcome().found().expect("every board can be reached")
    }

    /// The moves of [`Board::solve`], the boards on the way, and the work that it took. Only a
    /// limit keeps it from finding them.
    ///
    /// The algorithm is [`Algo::Bfs`] unless `options` choose another.
    pub fn solve_with(self, target: Self, mut options: Options<'_>) -> Report<Moves, Self> {
        let (space, limits) = (self.space(target), options.chosen_limits());
        match options.chosen_algo().unwrap_or(Algo::Bfs) {
            Algo::Bfs => by_bfs(space, limits, &mut options),
            Algo::Bidirectional => {
                let mut search = Search::new(space).options(options);
                let path = search.bidirectional([self], [target]);
                Report::of_path(path, search.stats(), |_, moves| Moves(moves))
            }
        }
    }

    /// The state space from this board to `target`, on which any of `bfs_core`'s engines can run.
    pub fn space(self, target: Self) -> MagicBoardSpace {
        MagicBoardSpace { start: self, goal: target }
    }
}

/// A move looks only at places. On [`Board::START`] each tile is the number of its place, so what
/// a move makes of that board says where it takes each tile from.
impl Reversible for MagicBoardSpace {
    #[inline]
    fn predecessors(&self, board: &Board, mut emit: impl FnMut(Board)) {
        self.successors(&Board::START, |_, origins| {
            let mut earlier = *board;
            for (origin, tile) in origins.0.into_iter().zip(board.0) {
                earlier.0[usize::from(origin - 1)] = tile;
            }
            emit(earlier);
        });
    }
}
