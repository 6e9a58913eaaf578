//! Dijkstra's algorithm is the loop of `best_first.rs` with the cost so far as the priority.
//!
//! The cheapest entry in the frontier is final: any other way to its state runs through an entry
//! that costs at least as much, and weights are never negative.

use crate::store::Store;
use crate::weighted::Weigh;
use crate::{Cost, Engine, Observer, Outcome, Path, Search, Space, Weighted};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// A cheapest path from any of `sources` to a goal, where a move costs `weight(state, move)`.
    ///
    /// # Ties
    /// As in [`Search::astar`].
    ///
    /// # Complexity
    /// O(E log E) time and O(E) memory.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let roads = [('a', 'b', 1), ('b', 'c', 1), ('a', 'c', 3)];
    /// let mut search = Search::from_fn(|&town: &char, emit| {
    ///     roads.iter().filter(|road| road.0 == town).for_each(|&(_, to, miles)| emit(miles, to));
    /// });
    /// let path = search.dijkstra(['a'], |&town| town == 'c', |_, &miles| miles).found().unwrap();
    /// assert_eq!((path.cost(), path.states()), (2, &['a', 'b', 'c'][..]));
    /// ```
    pub fn dijkstra(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.weighted(|from, step, _| weight(from, step)).dijkstra(sources, is_goal)
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, St, O>, F>
{
    /// [`Search::dijkstra`] with these weights.
    pub fn dijkstra(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<Path<P::State, P::Move>> {
        let (search, weight) = self.parts();
        search.best_path(Engine::Dijkstra, sources, is_goal, weight, |_| 0, |cost, _| cost)
    }
}
