//! A whole board is one state, and its three neighbors are worked out when they are needed.
//!
//! ```text
//! a board      after A      after B      after C
//! a b c d      h g f e      d a b c      a g b d
//! h g f e      a b c d      e h g f      h f c e
//! ```
//!
//! The moves are tried in the order A, B, C. The queue then holds the boards of each depth in the
//! alphabetical order of their paths, so the first path to reach a board is the first in the alphabet.

use bfs_core::{Limits, Observer, Report, Search, Space};

use crate::{Board, Move, Moves};

/// The state space of the puzzle. A state is a [`Board`].
#[derive(Clone, Copy, Debug)]
pub struct MagicBoardSpace {
    pub(crate) start: Board,
    pub(crate) goal: Board,
}

impl Space for MagicBoardSpace {
    type State = Board;
    type Move = Move;

    fn successors(&self, board: &Board, mut emit: impl FnMut(Move, Board)) {
        for step in Move::ALL {
            emit(step, board.after(step));
        }
    }
}

impl Board {
    /// The board that `step` makes of this one.
    #[must_use]
    pub fn after(self, step: Move) -> Self {
        // The tiles are listed clockwise from the top left.
        let [a, b, c, d, e, f, g, h] = self.0;
        Self(match step {
            Move::A => [h, g, f, e, d, c, b, a],
            Move::B => [d, a, b, c, f, g, h, e],
            Move::C => [a, g, b, d, e, c, f, h],
        })
    }
}

impl MagicBoardSpace {
    /// The board to start from.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> Board {
        self.goal
    }

    /// Whether `board` is that one.
    pub fn is_goal(&self, board: &Board) -> bool {
        *board == self.goal
    }
}

pub(crate) fn by_bfs(
    space: MagicBoardSpace,
    limits: Limits,
    observer: &mut dyn Observer<Board, Move>,
) -> Report<Moves, Board> {
    let mut search = Search::new(space).limits(limits).attach(observer);
    let path = search.bfs([space.start()], |board| space.is_goal(board));
    Report::of_path(path, search.stats(), |_boards, moves| Moves(moves))
}
