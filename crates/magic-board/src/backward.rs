//! Each move can be undone, so a second search can start at the goal and meet the first halfway.

use bfs_core::{Report, Reversible, Search};

use crate::{Board, Move, Moves, Options, Turning};

impl Reversible for Turning {
    #[inline]
    fn predecessors(&self, board: &Board, mut emit: impl FnMut(Board)) {
        for step in Move::ALL {
            emit(board.before(step));
        }
    }
}

impl Board {
    /// The board that `step` turns into this one.
    #[inline]
    pub(crate) fn before(self, step: Move) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Self(match step {
            Move::A => [h, g, f, e, d, c, b, a],
            Move::B => [b, c, d, a, h, e, f, g],
            Move::C => [a, c, f, d, e, g, b, h],
        })
    }
}

pub(crate) fn from_both_ends(space: Turning, mut options: Options<'_>) -> Report<Moves, Board> {
    let mut search = Search::new(space).limits(options.chosen_limits()).attach(&mut options);
    let path = search.bidirectional([space.start()], [space.goal()]);
    Report::of_path(path, search.stats(), |_, moves| Moves(moves))
}
