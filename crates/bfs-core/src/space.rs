//! A state space: what a state is, and which moves lead out of it.

/// A directed graph that is never built: the engines ask for a state's moves when they need them.
///
/// It may be infinite. [`Search::from_fn`](crate::Search::from_fn) makes one from a closure.
pub trait Space {
    /// A vertex: a cell, a board, a word.
    type State: Clone;
    /// The label of an edge. Use `()` if the states alone tell the story.
    type Move: Clone;

    /// Calls `emit` with each move out of `state` and the state it leads to.
    ///
    /// The order of the calls breaks ties between equally short paths.
    fn successors(&self, state: &Self::State, emit: impl FnMut(Self::Move, Self::State));
}

/// A space that can also be walked backwards, as bidirectional search requires.
pub trait Reversible: Space {
    /// Calls `emit` with exactly those states that have a move into `state`.
    ///
    /// If every move can be undone by another, they are the successors.
    fn predecessors(&self, state: &Self::State, emit: impl FnMut(Self::State));
}

impl<P: Space> Space for &P {
    type State = P::State;
    type Move = P::Move;

    #[inline]
    fn successors(&self, state: &P::State, emit: impl FnMut(P::Move, P::State)) {
        (**self).successors(state, emit);
    }
}

impl<P: Reversible> Reversible for &P {
    #[inline]
    fn predecessors(&self, state: &P::State, emit: impl FnMut(P::State)) {
        (**self).predecessors(state, emit);
    }
}
