//! Listing the paths: a depth-first search of the tight moves, which pauses at each goal. Every
//! state leads to a goal, so it meets no dead ends.

use super::paths::ShortestPaths;
use crate::{Edge, Path, Search};

impl<S: Clone, M: Clone> ShortestPaths<S, M> {
    /// The paths, each made only when it is asked for.
    ///
    /// # Ties
    /// From the earliest source, and then by the order in which moves are emitted, as words are
    /// ordered in a dictionary.
    ///
    /// # Complexity
    /// Time in proportion to each path's length. Where cycles cost nothing, O(V + E) for each move tried.
    pub fn paths(&self) -> impl Iterator<Item = Path<S, M>> + '_ {
        let mut sources = self.sources.iter();
        // For each state on the path: the edge that led there, and the edges that are left to try.
        let mut trail = Vec::new();
        let mut is_on_trail = vec![false; self.states.len()];
        let has_cycle = self.graph.topological_order().is_none();
        std::iter::from_fn(move || loop {
            let (edge, place) = match trail.last_mut() {
                None => (None, *sources.next()?),
                Some((_, end, untried)) => match Iterator::next(untried) {
                    Some((edge, next)) => (Some(Edge::number(edge)), next),
                    None => {
                        is_on_trail[*end] = false;
                        trail.pop();
                        continue;
                    }
                },
            };
            if is_on_trail[place] || (has_cycle && !self.has_way_out(place, &is_on_trail)) {
                continue;
            }
            is_on_trail[place] = true;
            trail.push((edge, place, self.graph.edges_from(place)));
            if self.is_goal[place] {
                let states =
                    trail.iter().map(|&(_, place, _)| self.states[place].clone()).collect();
                let moves =
                    trail.iter().filter_map(|&(edge, _, _)| Some(self.moves[edge?].clone()));
                return Some(Path { states, moves: moves.collect(), cost: self.costs[place] });
            }
        })
    }

    /// Whether a goal can be reached from `place` without crossing the trail. Only a cycle lets the
    /// trail wall a state in, and trying every way round inside would take exponential time.
    fn has_way_out(&self, place: usize, is_on_trail: &[bool]) -> bool {
        let onward = |&at: &usize| {
            self.graph.edges_from(at).map(|(_, next)| next).filter(move |&next| !is_on_trail[next])
        };
        Search::from_successors(onward).walk([place]).any(|(at, _)| self.is_goal[at])
    }
}
