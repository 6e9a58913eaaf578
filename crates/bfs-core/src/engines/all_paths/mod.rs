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
mod survey;

pub use self::count::CountError;
use self::survey::Survey;
use crate::observer::Watcher;
use crate::store::Store;
use crate::weighted::Weigh;
use crate::{Cost, Graph, Limit, Outcome, Search, Space, Weighted};

/// Every shortest path from some sources to some goals, kept as a graph.
///
/// Two moves between the same states make two paths. If moves that cost nothing form a cycle on the
/// way, a walk can go round it any number of times. Then [`states`](Self::states) has all of that
/// cycle, [`paths`](Self::paths) lists the paths that visit no state twice, and a count is an error.
#[derive(Clone, Debug)]
pub struct ShortestPaths<S, M> {
    states: Vec<S>,
    costs: Vec<Cost>,
    is_goal: Vec<bool>,
    sources: Vec<usize>,
    /// A vertex is a place in `states`, and an edge's number is a place in `moves`.
    graph: Graph,
    moves: Vec<M>,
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

impl<P: Space, St: Store<P::State, P::Move>, O: Watcher<P, M>, M> Search<P, St, O, M> {
    /// All the paths with the fewest moves from any of `sources` to any goal: to count, to list,
    /// or to learn which states they use.
    ///
    /// # Complexity
    /// O(V + E) time and memory, however many the paths are. Each state's moves are asked for twice.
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
        let mut survey = Survey::new(sources, Some(is_goal));
        self.survey(&mut survey);
        survey.finish(self, |_, _, _| 1)
    }

    /// The shortest paths from `sources` to every state that they reach. Its
    /// [`counts_with`](ShortestPaths::counts_with) gives the number of paths to each.
    pub fn shortest_paths_to_all(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
    ) -> Outcome<ShortestPaths<P::State, P::Move>> {
        let mut survey = Survey::new(sources, None::<fn(&P::State) -> bool>);
        self.survey(&mut survey);
        survey.finish(self, |_, _, _| 1)
    }

    fn survey(&mut self, survey: &mut Survey<P::State, St::Id, impl FnMut(&P::State) -> bool>) {
        let ending = self.traverse_until(survey.sources.clone(), |visit| {
            let id = St::id_of(visit.state(), survey.ids.len());
            survey.is_done_at(visit.state(), id, visit.depth() as Cost)
        });
        // A limit on depth keeps out a whole layer, so it cannot hide a path to a goal that was found.
        survey.limit = ending.decided().err().filter(|&limit| {
            survey.nearest.is_none() || !matches!(limit, Limit::Depth | Limit::Cost)
        });
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Watcher<P, M>, M, F: Weigh<P>>
    Weighted<'_, Search<P, St, O, M>, F>
{
    /// [`Search::shortest_paths`] with weights: all the cheapest paths, in O(E log E) time.
    pub fn shortest_paths(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<ShortestPaths<P::State, P::Move>> {
        self.survey(Survey::new(sources, Some(is_goal)))
    }

    /// [`Search::shortest_paths_to_all`] with weights.
    pub fn shortest_paths_to_all(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
    ) -> Outcome<ShortestPaths<P::State, P::Move>> {
        self.survey(Survey::new(sources, None::<fn(&P::State) -> bool>))
    }

    fn survey(
        &mut self,
        mut survey: Survey<P::State, St::Id, impl FnMut(&P::State) -> bool>,
    ) -> Outcome<ShortestPaths<P::State, P::Move>> {
        let ending = self.settle(survey.sources.clone(), |state, entry| {
            survey.is_done_at(state, entry.id, entry.cost)
        });
        // A limit on cost leaves out only states that cost more than a goal that was found.
        survey.limit = ending.err().filter(|&limit| {
            survey.nearest.is_none() || !matches!(limit, Limit::Cost | Limit::Overflow)
        });
        let (search, weight) = self.parts();
        survey.finish(search, weight)
    }
}
