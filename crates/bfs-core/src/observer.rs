//! Watching a search: every push and pop, as it happens.

use crate::Cost;

/// One change to the frontier. See [`Search::observer`](crate::Search::observer).
#[derive(Debug)]
pub struct Event<'a, S> {
    pub(crate) engine: Engine,
    pub(crate) side: Side,
    pub(crate) action: Action,
    pub(crate) state: &'a S,
    pub(crate) cost: Cost,
    pub(crate) estimate: Cost,
}

impl<'a, S> Event<'a, S> {
    /// The engine at work, which says what kind of frontier this is.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// Whose frontier changed. Only a bidirectional search has a backward side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// What happened.
    pub fn action(&self) -> Action {
        self.action
    }

    /// The state it happened to.
    pub fn state(&self) -> &'a S {
        self.state
    }

    /// The entry's distance from its side's sources: the textbook's g.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The heuristic's guess at the distance left: the textbook's h. Zero if there is none.
    pub fn estimate(&self) -> Cost {
        self.estimate
    }

    /// The same event about `state`, for showing an observer a friendlier type.
    pub fn with_state<'b, T>(&self, state: &'b T) -> Event<'b, T> {
        let Self { engine, side, action, cost, estimate, .. } = *self;
        Event { engine, side, action, state, cost, estimate }
    }
}

/// What an [`Event`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The state joined the frontier: the back of a queue, its place in a heap, the top of a stack.
    Push,
    /// The state joined the front of the deque, as its last move was free.
    PushFront,
    /// The state left the frontier. The pushes that follow are its successors.
    Pop,
    /// The entry left the frontier and was dropped: a cheaper entry for its state came first.
    Stale,
    /// A move led to this state, which the other side holds. The cost is that of the whole path.
    Meet,
    /// IDA* starts again with an empty stack. The estimate is the new bound on g + h.
    Restart,
}

/// A search algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// A queue: first in, first out.
    Bfs,
    /// A deque: free moves to the front, the others to the back.
    ZeroOne,
    /// Two queues, taking turns a whole layer at a time.
    Bidirectional,
    /// A priority queue: least g first, and the newest of those.
    Dijkstra,
    /// A priority queue: least g + h first, and the newest of those.
    AStar,
    /// A stack: last in, first out.
    IdaStar,
}

/// A half of a bidirectional search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Growing from the sources.
    Forward,
    /// Growing from the goals.
    Backward,
}

/// Something that receives events: a closure, or `()`, which compiles to nothing.
pub trait Observer<S> {
    /// Receives the next event.
    fn observe(&mut self, event: Event<'_, S>);
}

impl<S> Observer<S> for () {
    #[inline(always)]
    fn observe(&mut self, _: Event<'_, S>) {}
}

impl<S, F: FnMut(Event<'_, S>)> Observer<S> for F {
    #[inline(always)]
    fn observe(&mut self, event: Event<'_, S>) {
        self(event);
    }
}
