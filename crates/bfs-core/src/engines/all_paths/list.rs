//! Listing the paths: a depth-first search of the tight moves, which pauses at each goal. Every
//! state leads to a goal, so it meets no dead ends.

use std::slice::Iter;

use super::paths::{ShortestPaths, Tight};
use crate::{Path, Search};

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
        // For each state on the path: the move that led there, and the moves that are left to try.
        let mut trail = Vec::<(Option<&M>, usize, Iter<'_, Tight<M>>)>::new();
        let mut is_on_trail = vec![false; self.states.len()];
        let has_cycle = self.topological_order().is_none();
        std::iter::from_fn(move || loop {
            let (step, place) = match trail.last_mut() {
                None => (None, *sources.next()?),
                Some((_, end, untried)) => match untried.next() {
                    Some(Tight { step, to, .. }) => (Some(step), *to as usize),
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
            trail.push((step, place, self.moves_from(place).iter()));
            if self.is_goal[place] {
                let states =
                    trail.iter().map(|&(_, place, _)| self.states[place].clone()).collect();
                let moves = trail.iter().filter_map(|&(step, _, _)| step.cloned());
                return Some(Path { states, moves: moves.collect(), cost: self.costs[place] });
            }
        })
    }

    /// Whether a goal can be reached from `place` without crossing the trail. Only a cycle lets the
    /// trail wall a state in, and trying every way round inside would take exponential time.
    fn has_way_out(&self, place: usize, is_on_trail: &[bool]) -> bool {
        let onward = |&at: &usize| {
            self.moves_from(at)
                .iter()
                .map(|tight| tight.to as usize)
                .filter(move |&next| !is_on_trail[next])
        };
        Search::from_successors(onward).walk([place]).any(|(at, _)| self.is_goal[at])
    }
}
