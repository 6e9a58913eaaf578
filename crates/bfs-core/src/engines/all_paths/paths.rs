//! The answer: the graph of the tight moves.

use crate::{Cost, Graph};

/// Every shortest path from some sources to some goals, kept as a graph.
///
/// Two moves between the same states make two paths. If moves that cost nothing form a cycle on the
/// way, a walk can go round it any number of times. Then [`states`](Self::states) has all of that
/// cycle, [`paths`](Self::paths) lists the paths that visit no state twice, and a count is an error.
#[derive(Clone, Debug)]
pub struct ShortestPaths<S, M> {
    pub(super) states: Vec<S>,
    pub(super) costs: Vec<Cost>,
    pub(super) is_goal: Vec<bool>,
    pub(super) sources: Vec<usize>,
    /// A vertex is a place in `states`, and an edge's number is a place in `moves`.
    pub(super) graph: Graph,
    pub(super) moves: Vec<M>,
}

impl<S, M> ShortestPaths<S, M> {
    /// The cost of the paths. Where every state is a goal, that of the farthest.
    pub fn cost(&self) -> Cost {
        self.costs.last().copied().unwrap_or(0)
    }

    /// The states that lie on at least one of the paths, the nearest first.
    pub fn states(&self) -> &[S] {
        &self.states
    }
}
