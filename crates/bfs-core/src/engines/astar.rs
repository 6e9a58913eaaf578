//! A* is the loop of `best_first.rs` with the priority g + h: the cost so far, plus an estimate of
//! the rest.
//!
//! If h never overestimates, some state of a best path is always waiting with g + h at most the
//! optimum. A goal reached by a worse path has a larger g + h, so it cannot be popped first.
//! That is why the goal is tested when it is popped, and not when it is pushed.
//!
//! Such an h is called *admissible*. If it is also *consistent*, and falls by no more than a move's
//! cost, then g + h never falls along a path, and every state is final when it is popped.
//! Dijkstra's algorithm is the case h = 0.

use crate::store::Store;
use crate::weighted::Weigh;
use crate::{Cost, Engine, Observer, Outcome, Path, Search, Space, Weighted};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// A cheapest path from any of `sources` to a goal, where a move costs `weight(state, move)`.
    ///
    /// # Constraints
    /// `estimate(state)` never exceeds the true cost to the nearest goal. It need not be
    /// consistent: a state is reopened whenever a cheaper way to it turns up. That can
    /// take exponential time, which [`Limits::expansions`](crate::Limits::expansions) bounds.
    ///
    /// # Ties
    /// Of entries with equal g + h the newest goes first, which heads straight for a goal. A state
    /// keeps the first way that reached it at its final cost.
    ///
    /// # Complexity
    /// O(E log E) time and O(E) memory with a consistent estimate, over the moves out of states
    /// whose g + h is at most the optimum.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut plane = Search::from_fn(|&(row, col): &(i64, i64), emit| {
    ///     for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
    ///         emit((), (row + down, col + right));
    ///     }
    /// });
    /// let manhattan = |&(row, col): &(i64, i64)| row.abs_diff(30) + col.abs_diff(40);
    /// let path = plane.astar([(0, 0)], |&at| at == (30, 40), |_, _| 1, manhattan).found().unwrap();
    /// assert_eq!((path.cost(), plane.stats().expanded()), (70, 71));
    /// ```
    pub fn astar(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move) -> Cost,
        estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.weighted(|from, step, _| weight(from, step)).astar(sources, is_goal, estimate)
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, St, O>, F>
{
    /// [`Search::astar`] with these weights.
    pub fn astar(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
        estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        let (search, weight) = self.parts();
        let priority = |cost: Cost, rest: Cost| cost.saturating_add(rest);
        search.best_path(Engine::AStar, sources, is_goal, weight, estimate, priority)
    }
}
