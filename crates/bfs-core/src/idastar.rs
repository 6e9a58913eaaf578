//! IDA*: a depth-first search that turns back wherever g + h exceeds a bound, repeated with the
//! bound raised to the least g + h that was turned back.
//!
//! No bound passes the optimum, for the reason that A* is right. The early rounds are repeated
//! work, but in a space that grows exponentially the last round dwarfs them.

use crate::store::Hashed;
use crate::{Action, Cost, Engine, Limit, Observer, Outcome, Path, Search, Space};

/// A state that is waiting on the stack, or is on the path being tried.
struct Node<S, M> {
    state: S,
    step: Option<M>,
    depth: usize,
    cost: Cost,
    estimate: Cost,
}

impl<P: Space, O: Observer<P::State>> Search<P, Hashed<P::State, P::Move>, O>
where
    P::State: PartialEq,
{
    /// What [`Search::astar`] finds, in memory that grows only with the length of the path.
    ///
    /// It uses no store, so a search that was given one has no such method. A path never crosses itself, but a state that several paths reach
    /// is expanded for each: use this on spaces that are nearly trees, never on open grids.
    ///
    /// # Constraints
    /// `estimate(state)` never exceeds the true cost to the nearest goal.
    ///
    /// # Ties
    /// The first cheapest path in the order of [`Search::bfs`], whatever the estimate.
    ///
    /// # Complexity
    /// O(d·bᵈ) time at worst and O(b·d) memory, for b moves a state and a path of d moves.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut search = Search::from_fn(|&n: &u64, emit| {
    ///     emit("+7", n + 7);
    ///     emit("+2", n + 2);
    /// });
    /// let sevens_left = |&n: &u64| n.abs_diff(25).div_ceil(7);
    /// let path = search.idastar([0], |&n| n == 25, |_, _| 1, sevens_left).found().unwrap();
    /// assert_eq!(path.moves(), ["+7", "+7", "+7", "+2", "+2"]);
    /// ```
    pub fn idastar(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move) -> Cost,
        mut estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        let Self { space, monitor, .. } = self;
        monitor.begin(Engine::IdaStar);
        let sources: Vec<_> = sources.into_iter().map(|state| (estimate(&state), state)).collect();
        let mut next_bound = sources.iter().map(|source| source.0).min();
        let (mut stack, mut path) = (Vec::new(), Vec::new());
        let mut exhausted = Outcome::Unreachable;

        while let Some(bound) = next_bound.take() {
            if bound > monitor.limits.cost {
                return Outcome::LimitReached(Limit::Cost);
            }
            let mut fits = |total: Cost| {
                if total > bound {
                    next_bound = Some(next_bound.map_or(total, |least| total.min(least)));
                }
                total <= bound
            };
            monitor.report(Action::Restart, &sources[0].1, 0, bound);
            for (estimate, state) in sources.iter().rev().filter(|source| fits(source.0)).cloned() {
                monitor.report(Action::Push, &state, 0, estimate);
                stack.push(Node { state, step: None, depth: 0, cost: 0, estimate });
            }

            let mut too_deep = false;
            while let Some(node) = stack.pop() {
                if node.depth > monitor.limits.depth {
                    too_deep = true;
                    monitor.report(Action::Stale, &node.state, node.cost, node.estimate);
                    continue;
                }
                if monitor.stats.expanded >= monitor.limits.states {
                    return Outcome::LimitReached(Limit::States);
                }
                monitor.pop(&node.state, node.cost, node.estimate, stack.len());
                monitor.stats.stored = monitor.stats.stored.max(node.depth + 1 + stack.len());
                path.truncate(node.depth);
                path.push(node);
                let node = &path[path.len() - 1];
                if is_goal(&node.state) {
                    let cost = node.cost;
                    let moves = path.iter().filter_map(|node| node.step.clone()).collect();
                    let states = path.into_iter().map(|node| node.state).collect();
                    return Outcome::Found(Path { states, moves, cost });
                }

                let first_child = stack.len();
                space.successors(
                    &node.state,
                    #[inline(always)]
                    |step, state| {
                        let Some(cost) = node.cost.checked_add(weight(&node.state, &step)) else {
                            exhausted = Outcome::LimitReached(Limit::Overflow);
                            return;
                        };
                        let estimate = estimate(&state);
                        if fits(cost.saturating_add(estimate))
                            && path.iter().rev().all(|earlier| earlier.state != state)
                        {
                            let depth = node.depth + 1;
                            stack.push(Node { state, step: Some(step), depth, cost, estimate });
                        }
                    },
                );
                // The first move emitted must be the first popped.
                stack[first_child..].reverse();
                for child in &stack[first_child..] {
                    monitor.report(Action::Push, &child.state, child.cost, child.estimate);
                }
            }
            // A best path may lie in the part cut off, so a higher bound could find a worse one.
            if too_deep {
                return Outcome::LimitReached(Limit::Depth);
            }
        }
        exhausted
    }
}
