//! A*: expand the state with the least g + h, the cost so far plus an estimate of the rest.
//!
//! If h never overestimates, some state of a best path is always waiting with g + h at most the
//! optimum. A goal reached by a worse path has a larger g + h, so it cannot be popped first.
//! That is why the goal is tested when it is popped, and not when it is pushed.

use std::collections::BTreeMap;

use crate::store::Store;
use crate::{Action, Cost, Engine, InlineVec, Limit, Observer, Outcome, Path, Search, Space};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State>> Search<P, St, O> {
    /// A cheapest path from any of `sources` to a goal, where a move costs `weight(state, move)`.
    ///
    /// # Constraints
    /// `estimate(state)` never exceeds the true cost to the nearest goal. It need not be
    /// consistent: a state is reopened whenever a cheaper way to it turns up.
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
        weight: impl FnMut(&P::State, &P::Move) -> Cost,
        estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.begin(Engine::AStar);
        self.best_first(sources, is_goal, weight, estimate)
    }

    pub(crate) fn best_first(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move) -> Cost,
        mut estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        let Self { space, store, monitor, costs } = self;
        costs.reserve(store.capacity());
        let mut frontier = Buckets::new();
        let mut exhausted = Outcome::Unreachable;

        for source in sources {
            let Ok(id) = store.insert(source, None) else { continue };
            if let Err(limit) = monitor.admit() {
                return Outcome::LimitReached(limit);
            }
            costs.set(store.index(id), 0);
            let rest = estimate(store.state(&id));
            frontier.push(rest, (id, 0_u32, 0));
            monitor.report(Action::Push, store.state(&id), 0, rest);
        }

        while let Some((total, (parent, depth, cost))) = frontier.pop() {
            let state = store.state(&parent).clone();
            // Entries are not updated in place: a cheaper way adds one, and the old one goes stale.
            if cost > costs.get(store.index(parent)) {
                monitor.report(Action::Stale, &state, cost, total - cost);
                continue;
            }
            if let Some(limit) = monitor.limits.passed(depth as usize, total) {
                return Outcome::LimitReached(limit);
            }
            monitor.pop(&state, cost, total - cost, frontier.len);
            if is_goal(&state) {
                let mut path = Path::traced(store, parent, 0);
                // Summed afresh: under an estimate that is too high, links can be newer than `cost`.
                path.cost = path
                    .states
                    .iter()
                    .zip(&path.moves)
                    .map(|(from, step)| weight(from, step))
                    .sum();
                return Outcome::Found(path);
            }

            let mut room = Ok(());
            space.successors(
                &state,
                #[inline(always)]
                |step, next| {
                    if room.is_err() {
                        return;
                    }
                    let Some(next_cost) = cost.checked_add(weight(&state, &step)) else {
                        exhausted = Outcome::LimitReached(Limit::Overflow);
                        return;
                    };
                    let id = match store.insert(next, Some((parent, step))) {
                        Ok(id) => {
                            room = monitor.admit();
                            id
                        }
                        Err((id, link)) if next_cost < costs.get(store.index(id)) => {
                            store.relink(id, link);
                            id
                        }
                        Err(_) => return,
                    };
                    costs.set(store.index(id), next_cost);
                    let total = next_cost.saturating_add(estimate(store.state(&id)));
                    frontier.push(total, (id, depth + 1, next_cost));
                    monitor.report(Action::Push, store.state(&id), next_cost, total - next_cost);
                },
            );
            if let Err(limit) = room {
                return Outcome::LimitReached(limit);
            }
        }
        exhausted
    }
}

/// A priority queue with a stack for each priority. Puzzles have few priorities and many ties.
struct Buckets<T> {
    stacks: BTreeMap<Cost, InlineVec<T, 2>>,
    len: usize,
}

impl<T> Buckets<T> {
    fn new() -> Self {
        Self { stacks: BTreeMap::new(), len: 0 }
    }

    #[inline]
    fn push(&mut self, priority: Cost, entry: T) {
        self.stacks.entry(priority).or_default().push(entry);
        self.len += 1;
    }

    /// An emptied stack stays until the next pop, since a successor often refills it.
    #[inline]
    fn pop(&mut self) -> Option<(Cost, T)> {
        loop {
            let mut least = self.stacks.first_entry()?;
            if let Some(entry) = least.get_mut().pop() {
                self.len -= 1;
                return Some((*least.key(), entry));
            }
            least.remove();
        }
    }
}
