//! What an observer is told: each change to the frontier, and each move that changed nothing.

use crate::{Cost, Stats};

/// One step of a search over states `S` and moves `M`.
#[derive(Debug)]
pub struct Event<'a, S, M> {
    pub(crate) engine: Engine,
    pub(crate) side: Side,
    pub(crate) action: Action,
    pub(crate) state: &'a S,
    pub(crate) parent: Option<&'a S>,
    pub(crate) step: Option<&'a M>,
    pub(crate) cost: Cost,
    pub(crate) estimate: Cost,
    pub(crate) stats: Stats,
}

// Deriving these would ask the same of `S` and `M`, though an event only refers to them.
impl<S, M> Clone for Event<'_, S, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S, M> Copy for Event<'_, S, M> {}

impl<'a, S, M> Event<'a, S, M> {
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

    /// The state whose move led here. Sources and pops have none.
    pub fn parent(&self) -> Option<&'a S> {
        self.parent
    }

    /// The move from the parent. The backward side has none, since predecessors name no move.
    pub fn step(&self) -> Option<&'a M> {
        self.step
    }

    /// The entry's distance from its side's sources: the textbook's g.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The heuristic's guess at the distance left: the textbook's h. Zero if there is none.
    pub fn estimate(&self) -> Cost {
        self.estimate
    }

    /// The search's work so far, this event included.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The same event in other terms, for showing an observer friendlier types.
    pub fn with_parts<'b, T, N>(
        &self,
        state: &'b T,
        parent: Option<&'b T>,
        step: Option<&'b N>,
    ) -> Event<'b, T, N> {
        let Self { engine, side, action, cost, estimate, stats, .. } = *self;
        Event { engine, side, action, state, parent, step, cost, estimate, stats }
    }

    /// The same event on the other side, for a search that was run from the goal.
    #[must_use]
    pub fn mirrored(self) -> Self {
        let side = if self.side == Side::Forward { Side::Backward } else { Side::Forward };
        Self { side, ..self }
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
    /// The entry left the frontier and was dropped: a better entry for its state came first.
    Stale,
    /// The two sides have met, and the path enters the backward side at this state. It happens
    /// once. The cost is that of the whole path.
    Meet,
    /// IDA* starts again with an empty stack. The estimate is the new bound on g + h.
    Restart,
    /// A move led to a state that was seen before at no greater cost, or in IDA* to one that is on
    /// the path. The cost is that of this way to it.
    Skip,
    /// A move led to a state that is not kept: it is past the bound of IDA* or a depth-first
    /// search, or in the last layer that the limits allow a bidirectional search.
    Prune,
    /// The state is new, but the limit on states leaves no room for it, so the search gives up.
    Refuse,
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
    /// A stack, with every state that was expanded remembered.
    Dfs,
    /// The stack of IDA*, with no estimate.
    IterativeDeepening,
    /// A priority queue: least h first, and the newest of those.
    Greedy,
    /// A priority queue: least g + w·h first, and the newest of those.
    WeightedAStar,
}

/// A half of a bidirectional search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Growing from the sources.
    Forward,
    /// Growing from the goals.
    Backward,
}
