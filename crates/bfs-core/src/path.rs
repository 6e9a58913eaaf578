//! A path, and how it is read back out of a store.

use std::fmt;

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

    pub(crate) fn end(&self) -> &S {
        &self.states[self.moves.len()]
    }

    /// Adds a move, and leaves the cost as it is.
    pub(crate) fn push(&mut self, step: M, next: S) {
        self.moves.push(step);
        self.states.push(next);
    }

    /// This path, and then `rest`, which begins where this one ends. The cost is left as it is.
    pub(crate) fn joined(mut self, rest: Self) -> Self {
        self.states.pop();
        self.states.extend(rest.states);
        self.moves.extend(rest.moves);
        self
    }

    /// The path through the first `len` states. Its cost is yet to be weighed.
    pub(crate) fn prefix(&self, len: usize) -> Self
    where
        S: Clone,
        M: Clone,
    {
        Self { states: self.states[..len].to_vec(), moves: self.moves[..len - 1].to_vec(), cost: 0 }
    }

    /// The same path, with the sum of `weight(from, move, to)` as its cost.
    pub(crate) fn weighed(self, mut weight: impl FnMut(&S, &M, &S) -> Cost) -> Self {
        let moves = self.states.windows(2).zip(&self.moves);
        let cost = moves
            .map(|(ends, step)| weight(&ends[0], step, &ends[1]))
            .fold(0, Cost::saturating_add);
        Self { cost, ..self }
    }
}

/// The states, with arrows between them.
impl<S: fmt::Display, M> fmt::Display for Path<S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.states[0])?;
        self.states[1..].iter().try_for_each(|state| write!(f, " → {state}"))
    }
}

const CIRCLE: &str = "the way back runs in a circle: two states have the same dense index";

impl<S: Clone, M> Path<S, M> {
    /// Follows the store's links from `end` back to a source.
    pub(crate) fn traced<St: Store<S, M>>(store: &St, end: St::Id, cost: Cost) -> Self {
        let mut states = vec![store.state(&end).clone()];
        let mut moves = Vec::new();
        let mut id = end;
        while let Some((parent, step)) = store.link(id) {
            states.push(store.state(&parent).clone());
            moves.push(step);
            assert!(moves.len() < store.len(), "{CIRCLE}");
            id = parent;
        }
        states.reverse();
        moves.reverse();
        Self { states, moves, cost }
    }
}
