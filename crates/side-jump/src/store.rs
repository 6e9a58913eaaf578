//! A road has three states for each point, so a search can remember them in an array.

use bfs_core::store::{dense_with_undo, Store};

use crate::{Frog, Hopping, Move};

impl Hopping<'_> {
    /// A store that needs no hashing. It keeps the move into each state and no parent, since
    /// undoing the move gives the parent.
    pub(crate) fn dense_store(&self) -> impl Store<Frog, Move> {
        let index = |frog: &Frog| 3 * frog.point() + frog.lane as usize;
        let undo = |&frog: &Frog, step: &Move| match *step {
            Move::Run => Frog { point: frog.point - 1, ..frog },
            Move::JumpFrom(lane) => Frog { lane, ..frog },
        };
        dense_with_undo(3 * self.0.obstacles.len(), index, undo)
    }
}
