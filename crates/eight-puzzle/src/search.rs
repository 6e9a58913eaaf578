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
//!
//! All the moves are in `successors`. If you change them, run the command with `--algo bfs`. The
//! other methods rely on the estimates, or on each move having a way back. If a new move changes
//! which boards can be solved, change `can_reach` too, since it is asked before any search.

use bfs_core::{Cost, Limits, Observer, Outcome, Path, Search, Space, Stats};

use crate::model::shape::MOST_CELLS;
use crate::{Move, SizedBoard};

/// The state space of one puzzle. A state is a [`Board`](crate::Board), or the same in less `ROOM`.
///
/// Half of all boards cannot reach the goal, and a search of a large board would never find that
/// out. Ask [`Board::can_reach`](crate::Board::can_reach) first, as the solver does.
#[derive(Clone, Copy, Debug)]
pub struct EightPuzzleSpace<const ROOM: usize = MOST_CELLS> {
    pub(crate) start: SizedBoard<ROOM>,
    pub(crate) goal: SizedBoard<ROOM>,
}

impl<const ROOM: usize> Space for EightPuzzleSpace<ROOM> {
    type State = SizedBoard<ROOM>;
    type Move = Move;

    fn successors(&self, board: &Self::State, mut emit: impl FnMut(Move, Self::State)) {
        for step in Move::ALL {
            if let Some(next) = board.after(step) {
                emit(step, next);
            }
        }
    }
}

impl<const ROOM: usize> SizedBoard<ROOM> {
    /// The board after `step`, unless that would take the blank off it.
    #[inline]
    pub fn after(self, step: Move) -> Option<Self> {
        self.shape.step(self.blank, step).map(|cell| self.with_blank_at(cell))
    }
}

impl<const ROOM: usize> EightPuzzleSpace<ROOM> {
    /// The board to solve.
    pub fn start(&self) -> SizedBoard<ROOM> {
        self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> SizedBoard<ROOM> {
        self.goal
    }

    /// Whether `board` is the goal.
    pub fn is_goal(&self, board: &SizedBoard<ROOM>) -> bool {
        *board == self.goal
    }
}

/// A* with `estimate` as its h, which is one of those in `heuristic.rs`. Every move costs 1.
pub(crate) fn by_astar<const ROOM: usize>(
    space: EightPuzzleSpace<ROOM>,
    estimate: impl Fn(&SizedBoard<ROOM>) -> Cost,
    limits: Limits,
    observer: &mut dyn Observer<SizedBoard<ROOM>, Move>,
) -> (Outcome<Path<SizedBoard<ROOM>, Move>>, Stats) {
    let mut search = Search::new(space).limits(limits).attach(observer);
    let path = search.astar([space.start()], |board| space.is_goal(board), |_, _| 1, estimate);
    (path, search.stats())
}
