//! A road has three states for each point, so a search can remember them in an array.

use bfs_core::{Search, Store};

use crate::{Frog, Hopping, Move};

impl<'a> Hopping<'a> {
    /// A store that needs no hashing. It keeps the move into each state and no parent, since
    /// undoing the move gives the parent.
    pub(crate) fn search(self) -> Search<Self, impl Store<Frog, Move> + 'a> {
        let index = |frog: &Frog| 3 * frog.point() + frog.lane as usize;
        let undo = |&frog: &Frog, step: &Move| {
            Some(match *step {
                Move::Run => Frog { point: frog.point - 1, ..frog },
                Move::JumpFrom(lane) => Frog { lane, ..frog },
            })
        };
        Search::new(self).dense_with_undo(3 * self.0.obstacles.len(), index, undo)
    }
}
