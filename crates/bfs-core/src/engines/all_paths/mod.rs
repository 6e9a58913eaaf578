//! All the shortest paths at once.
//!
//! There can be exponentially many, but they share their moves. First measure each state's distance.
//! A move is *tight* if it costs exactly the difference between the distances of its two ends, and a
//! path is a shortest one exactly when all of its moves are tight:
//!
//! ```text
//!   0 ─→ 1        The numbers are distances. The diagonal move, from one 1 to the other, is not
//!   ↓  ↙ ↓        tight: it costs 1 and gains nothing. The other four hold both shortest paths
//!   1 ─→ 2        to the 2.
//! ```
//!
//! So the answer is the graph of the tight moves, less the states from which they lead to no goal.

mod count;
mod list;
mod paths;
mod survey;

pub use self::count::CountError;
pub use self::paths::ShortestPaths;
use self::survey::Survey;
use super::relax::BestCosts;
use crate::frontier::PriorityQueue;
use crate::outcome::Decided;
use crate::store::Store;
use crate::weighted::Weigh;
use crate::{Action, Cost, Engine, Limit, Observer, Outcome, Search, Space, Weighted};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// All the paths with the fewest moves from any of `sources` to any goal: to count, to list,
    /// or to learn which states they use.
    ///
    /// # Complexity
    /// O(V + E) time and memory, however many the paths are.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut streets = Search::from_moves(|&(row, col): &(u32, u32)| [('D', (row + 1, col)), ('R', (row, col + 1))]);
    /// let all = streets.shortest_paths([(0, 0)], |&corner| corner == (1, 2)).found().unwrap();
    /// assert_eq!((all.cost(), all.count(), all.states().len()), (3, Ok(3), 6));
    /// assert!(all.paths().map(|path| String::from_iter(path.moves())).eq(["DRR", "RDR", "RRD"]));
    /// ```
    pub fn shortest_paths(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<ShortestPaths<P::State, P::Move>> {
        self.weighted(|_, _, _| 1).shortest_paths(sources, is_goal)
    }

    /// The shortest paths from `sources` to every state that they reach. Its
    /// [`counts_with`](ShortestPaths::counts_with) gives the number of paths to each.
    pub fn shortest_paths_to_all(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
    ) -> Outcome<ShortestPaths<P::State, P::Move>> {
        self.weighted(|_, _, _| 1).shortest_paths_to_all(sources)
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, St, O>, F>
{
    /// [`Search::shortest_paths`] with weights: all the cheapest paths, in O(E log E) time.
    ///
    /// Free moves may lead on from one goal to another, and each of the two then ends a path. So
    /// every state that is as near as the goal is expanded; if those are endless, set a limit on states.
    pub fn shortest_paths(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<ShortestPaths<P::State, P::Move>> {
        Outcome::of(self.survey(sources, Some(is_goal)))
    }

    /// [`Search::shortest_paths_to_all`] with weights.
    pub fn shortest_paths_to_all(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
    ) -> Outcome<ShortestPaths<P::State, P::Move>> {
        Outcome::of(self.survey(sources, None::<fn(&P::State) -> bool>))
    }

    /// Dijkstra's algorithm, which also takes down each move that is tight so far. It stops after
    /// the nearest goals. Without `is_goal`, every state is a goal, however far.
    fn survey(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: Option<impl FnMut(&P::State) -> bool>,
    ) -> Decided<ShortestPaths<P::State, P::Move>> {
        let (search, mut weight) = self.parts();
        search.begin(Engine::Dijkstra);
        let mut best = BestCosts::new(&mut search.store, &mut search.costs, &mut search.monitor);
        let (mut frontier, mut survey, mut nearest) = (PriorityQueue::new(), Survey::new(), None);

        for source in sources {
            if let Some(entry) = best.start_at(source)? {
                frontier.push(0, entry);
                best.report(Action::Push, entry, 0);
                survey.sources.push(entry.id);
            }
        }

        let is_near = |cost, nearest: Option<Cost>| nearest.map_or(true, |nearest| cost <= nearest);
        while let Some(parent) = frontier.pop().filter(|entry| is_near(entry.cost, nearest)) {
            if best.is_stale(parent, 0) {
                continue;
            }
            let state = best.expand(parent, 0, frontier.len())?;
            let ends_paths = is_goal.as_mut().map_or(true, |is_goal| is_goal(&state));
            survey.settle(parent.id, parent.cost, ends_paths);
            if ends_paths {
                nearest = is_goal.as_ref().map(|_| parent.cost);
            }
            search.space.successors(&state, |step, next| {
                let weight = weight(&state, &step, &next);
                // Once a goal is settled, only a free move can lead to another that is as near.
                if nearest.is_some() && weight > 0 {
                    return;
                }
                if let Some(child) = best.relax(parent, step.clone(), next, weight) {
                    frontier.push(child.cost, child);
                    best.report(Action::Push, child, 0);
                    survey.forget_moves_into(best.index(child));
                    survey.add_move(step, child.id);
                } else if let Some(known) = best.tie.take() {
                    survey.add_move(step, known);
                }
            });
        }
        // A move whose cost overflows cannot be on a path to a goal that was found.
        match best.no_path::<()>() {
            Err(limit) if limit != Limit::Overflow || nearest.is_none() => Err(limit),
            _ => Ok(survey.finish(&search.store)),
        }
    }
}
