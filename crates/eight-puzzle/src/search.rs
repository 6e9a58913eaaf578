//! A state is the whole board, and a move swaps the blank with a neighbor.
//!
//! ```text
//! 1 2 3       1 2 3       1 2 3       1 2 3
//! x 4 6  -r-> 4 x 6  -d-> 4 5 6  -r-> 4 5 6
//! 7 5 8       7 5 8       7 x 8       7 8 x
//! h = 3       h = 2       h = 1       h = 0
//! ```
//!
//! BFS would try every board that is nearer than the goal. A* first tries the board with the least
//! g + h, where g counts the moves so far and h estimates the rest. The usual h is the Manhattan
//! distance: the rows and columns between each tile and its home, added up. A move takes one tile
//! one cell, so this h is never too high, and that is why the path that A* finds is a shortest one.

use bfs_core::{Cost, Outcome, Path, Search, Space, Stats};

use crate::{Board, Move, Options};

/// The state space of one puzzle, for any engine. [`Solver::space`](crate::Solver::space) gives it.
///
/// Half of all boards cannot reach the goal, and a search of a large board would never find that
/// out. Ask [`Board::can_reach`] first.
#[derive(Clone, Copy, Debug)]
pub struct Sliding {
    pub(crate) start: Board,
    pub(crate) goal: Board,
}

impl Space for Sliding {
    type State = Board;
    type Move = Move;

    fn successors(&self, board: &Board, mut emit: impl FnMut(Move, Board)) {
        let (blank, shape) = (board.blank(), board.shape());
        for step in Move::ALL {
            let stays_on_board = match step {
                Move::Up => blank.row > 0,
                Move::Down => blank.row + 1 < shape.rows(),
                Move::Left => blank.col > 0,
                Move::Right => blank.col + 1 < shape.cols(),
            };
            if stays_on_board {
                emit(step, board.swap_blank(step));
            }
        }
    }
}

impl Sliding {
    /// The board to solve.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> Board {
        self.goal
    }

    /// Whether `board` is the goal.
    pub fn is_goal(&self, board: &Board) -> bool {
        *board == self.goal
    }

    /// A* with `estimate` as its h. Every move costs 1.
    pub(crate) fn astar(
        self,
        estimate: impl Fn(&Board) -> Cost,
        mut options: Options<'_>,
    ) -> (Outcome<Path<Board, Move>>, Stats) {
        let mut search = Search::new(self).limits(options.chosen_limits()).attach(&mut options);
        let path = search.astar([self.start], |board| self.is_goal(board), |_, _| 1, estimate);
        (path, search.stats())
    }
}
