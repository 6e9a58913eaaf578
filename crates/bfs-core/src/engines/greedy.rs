//! Two searches that trust the estimate h more than A* does, and give up the cheapest path for speed.
//!
//! Greedy search is the loop of `best_first.rs` with the priority h: it ignores the cost so far.
//! Weighted A* lies between the two, with the priority g + w·h.

use crate::store::Store;
use crate::weighted::Weigh;
use crate::{Cost, Engine, Observer, Outcome, Path, Search, Space, Weighted};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// Some path from any of `sources` to a goal, found by always expanding the state with the least
    /// `estimate`. **It need not be a shortest one.**
    ///
    /// On a finite space it finds a path if there is one, whatever the estimate. It gives up at the
    /// first state whose depth, or whose cost plus estimate, is past the limits.
    ///
    /// # Ties
    /// Of equal estimates the newest goes first. A state keeps the first way that reached it.
    ///
    /// # Complexity
    /// O(E + V log V) time and O(V) memory at worst. A good estimate expands little but the path.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut coins = Search::from_successors(|&owed: &u64| [4, 3, 1].into_iter().filter_map(move |coin| owed.checked_sub(coin)));
    /// assert_eq!(coins.greedy([6], |&owed| owed == 0, |&owed| owed).found().unwrap().states(), [6, 2, 1, 0]);
    /// assert_eq!(coins.bfs([6], |&owed| owed == 0).found().unwrap().states(), [6, 3, 0]);
    /// ```
    pub fn greedy(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
        estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.weighted(|_, _, _| 1).greedy(sources, is_goal, estimate)
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, St, O>, F>
{
    /// [`Search::greedy`]. The weights do not steer it, but they make the path's cost.
    pub fn greedy(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
        estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        let (search, weight) = self.parts();
        search.best_path(Engine::Greedy, sources, is_goal, weight, estimate, |_, rest| rest)
    }

    /// A path that costs **at most `factor` times the least**, if `estimate` is never too high. It
    /// is [`Search::astar`] with the estimate multiplied by `factor`, and has the same ties.
    ///
    /// # Panics
    /// If `factor` is less than 1, or not a number.
    ///
    /// # Complexity
    /// It usually expands far fewer states than A*, but it may reopen them, as A* does under an
    /// inconsistent estimate.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut coins = Search::from_successors(|&owed: &u64| [4, 3, 1].into_iter().filter_map(move |coin| owed.checked_sub(coin)));
    /// let path = coins.weighted(|_, _, _| 1).weighted_astar([600], |&owed| owed == 0, |&owed| owed.div_ceil(4), 1.5);
    /// assert!((150..=225).contains(&path.found().unwrap().cost()));
    /// ```
    pub fn weighted_astar(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
        estimate: impl FnMut(&P::State) -> Cost,
        factor: f64,
    ) -> Outcome<Path<P::State, P::Move>> {
        assert!(factor >= 1.0, "the factor of weighted A* is {}, and must be at least 1", factor);
        // Only the excess is rounded, so a factor of 1 is exactly A*.
        let priority = |cost: Cost, rest: Cost| {
            cost.saturating_add(rest).saturating_add((rest as f64 * (factor - 1.0)) as Cost)
        };
        let (search, weight) = self.parts();
        search.best_path(Engine::WeightedAStar, sources, is_goal, weight, estimate, priority)
    }
}
