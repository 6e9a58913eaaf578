//! A path, and how it is read back out of a store.

use crate::store::Store;

/// The total weight of a path. Scale fractional weights to whole numbers.
pub type Cost = u64;

/// A way from a source to a goal: `states[0] --moves[0]--> states[1] --moves[1]--> …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<S, M> {
    pub(crate) states: Vec<S>,
    pub(crate) moves: Vec<M>,
    pub(crate) cost: Cost,
}

impl<S, M> Path<S, M> {
    /// Every state on the way, both ends included.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The moves, one fewer than the states.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The sum of the moves' weights. Where moves have no weights, their number.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The states and the moves, without copying them.
    pub fn into_parts(self) -> (Vec<S>, Vec<M>) {
        (self.states, self.moves)
    }
}

impl<S: Clone, M> Path<S, M> {
    /// Follows the store's links from `end` back to a source.
    pub(crate) fn traced<St: Store<S, M>>(store: &St, end: St::Id, cost: Cost) -> Self {
        let mut states = vec![store.state(&end).clone()];
        let mut moves = Vec::new();
        let mut id = end;
        while let Some((parent, step)) = store.link(id) {
            states.push(store.state(&parent).clone());
            moves.push(step);
            id = parent;
        }
        states.reverse();
        moves.reverse();
        Self { states, moves, cost }
    }
}
