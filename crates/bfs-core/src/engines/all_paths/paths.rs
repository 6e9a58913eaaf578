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
    /// The moves are sorted by the place that they leave, and this is where each place's begin.
    pub(super) starts: Vec<u32>,
    pub(super) moves: Vec<Tight<M>>,
}

/// A move between two places in the list of states.
#[derive(Clone, Debug)]
pub(super) struct Tight<M> {
    pub(super) from: u32,
    pub(super) step: M,
    pub(super) to: u32,
}

/// Whether every move leads to a later place. Only free moves can make it otherwise.
pub(super) fn all_lead_on<M>(moves: &[Tight<M>]) -> bool {
    moves.iter().all(|tight| tight.from < tight.to)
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

    pub(super) fn moves_from(&self, place: usize) -> &[Tight<M>] {
        &self.moves[self.starts[place] as usize..self.starts[place + 1] as usize]
    }

    /// The places in an order in which every move leads on, unless the moves form a cycle.
    pub(super) fn topological_order(&self) -> Option<Vec<u32>> {
        if all_lead_on(&self.moves) {
            return Some((0..self.states.len() as u32).collect());
        }
        let edges = self.moves.iter().map(|tight| (tight.from as usize, tight.to as usize));
        let order = Graph::of_places(self.states.len(), edges).topological_order()?;
        Some(order.into_iter().map(|(place, _)| place as u32).collect())
    }
}
