//! With no goal, Dijkstra's algorithm measures everything that it can reach. A state's cost is final
//! when it is popped, and is then called *settled*.

use super::best_first::best_first;
use super::relax::{BestCosts, Entry};
use crate::store::{Places, Store};
use crate::weighted::Weigh;
use crate::{Cost, Engine, Limit, Observer, Path, Search, Space, Weighted, ZeroOne};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, St, O>, F>
{
    /// The least cost of every state that can be reached from `sources`, as far as the limits allow.
    /// The map is yours to keep: the search is free to run again.
    ///
    /// # Ties
    /// As in [`Search::dijkstra`], or for weights of [`ZeroOne`] as in [`Search::zero_one`].
    ///
    /// # Complexity
    /// O(E log E) time and O(E) memory. For weights of [`ZeroOne`], O(V + E) and O(V).
    ///
    /// ```
    /// use bfs_core::Graph;
    ///
    /// let roads = Graph::undirected(4, [(0, 1, 5), (1, 2, 1), (0, 2, 9)])?;
    /// let mut search = roads.search();
    /// let mut by_length = search.weighted(|_, road, _| road.weight());
    /// let (from_0, from_2) = (by_length.distances([0]), by_length.distances([2]));
    /// assert_eq!((from_0.distance(&1), from_2.distance(&1), from_0.distance(&3)), (Some(5), Some(1), None));
    /// assert!(from_0.iter().eq([(&0, 0), (&1, 5), (&2, 6)]));
    /// # Ok::<(), bfs_core::GraphError>(())
    /// ```
    pub fn distances(&mut self, sources: impl IntoIterator<Item = P::State>) -> CostMap<P, St>
    where
        St: Clone,
    {
        // The map takes the full store away, and leaves an empty one.
        let search = self.parts().0;
        search.store.clear();
        let empty = search.store.clone();

        let (mut order, mut costs) = (Vec::new(), Vec::new());
        let finished = self.settle(sources, |_, entry| {
            order.push(entry.id);
            costs.push(entry.cost);
            false
        });
        let store = std::mem::replace(&mut self.parts().0.store, empty);
        CostMap { settled: Places::new(&store, order), store, costs, limit: finished.err() }
    }

    /// Shows `stop_at` each state as it is settled, until it returns true.
    fn settle(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        stop_at: impl FnMut(&P::State, Entry<St::Id>) -> bool,
    ) -> Result<Option<Entry<St::Id>>, Limit> {
        let (search, mut weight) = self.parts();
        if F::IS_ZERO_ONE {
            search.begin(Engine::ZeroOne);
            return search.deque_first(sources, stop_at, |from, step, to| {
                match weight(from, step, to) {
                    0 => ZeroOne::Zero,
                    _ => ZeroOne::One,
                }
            });
        }
        search.begin(Engine::Dijkstra);
        let best = BestCosts::new(&mut search.store, &mut search.costs, &mut search.monitor);
        best_first(&search.space, best, sources, stop_at, weight, |_| 0, |cost, _| cost)
    }
}

/// What [`Weighted::distances`] found. Each query gives `None` for a state that was not settled.
pub struct CostMap<P: Space, St: Store<P::State, P::Move>> {
    store: St,
    settled: Places<St::Id>,
    costs: Vec<Cost>,
    limit: Option<Limit>,
}

impl<P: Space, St: Store<P::State, P::Move>> CostMap<P, St> {
    /// The limit that cut the map short, if one did. What the map does hold is still exact.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// The least cost from a source to `state`.
    pub fn distance(&self, state: &P::State) -> Option<Cost> {
        self.settled.find(&self.store, state).map(|place| self.costs[place])
    }

    /// A cheapest path to `state`. It begins at the nearest source.
    pub fn path_to(&self, state: &P::State) -> Option<Path<P::State, P::Move>> {
        let place = self.settled.find(&self.store, state)?;
        Some(Path::traced(&self.store, self.settled.ids()[place], self.costs[place]))
    }

    /// Each state with its cost, the cheapest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&P::State, Cost)> {
        let states = self.settled.ids().iter().map(move |id| self.store.state(id));
        states.zip(self.costs.iter().copied())
    }
}
