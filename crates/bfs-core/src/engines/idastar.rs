//! IDA*: a depth-first search that turns back wherever g + h exceeds a bound, repeated with the
//! bound raised to the least g + h that was turned back.
//!
//! No bound passes the optimum, for the reason that A* is right. The early rounds are repeated
//! work, but in a space that grows exponentially the last round dwarfs them.

use super::bounds::Bounds;
use crate::frontier::{Node, Trail};
use crate::outcome::Decided;
use crate::store::Hashed;
use crate::weighted::Weigh;
use crate::{Action, Cost, Engine, Observer, Outcome, Path, Search, Space, Weighted};

impl<P: Space, O: Observer<P::State, P::Move>> Search<P, Hashed<P::State, P::Move>, O>
where
    P::State: PartialEq,
{
    /// What [`Search::astar`] finds, in memory that grows only with the length of the path.
    ///
    /// It uses no store, so a search that was given one has no such method. A path never crosses
    /// itself, but a state that several paths reach is expanded for each: use this on spaces that
    /// are nearly trees, never on open grids.
    ///
    /// # Constraints
    /// `estimate(state)` never exceeds the true cost to the nearest goal.
    ///
    /// # Ties
    /// The first cheapest path in the order of [`Search::bfs`], whatever the estimate.
    ///
    /// # Complexity
    /// O(d·bᵈ) time at worst and O(b·d) memory, for b moves a state and a path of d moves. To see
    /// whether a path crosses itself, a state is compared only with those that have its estimate.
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
        is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move) -> Cost,
        estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.weighted(|from, step, _| weight(from, step)).idastar(sources, is_goal, estimate)
    }

    /// The loop itself. Nodes with equal states have the same `key`.
    pub(crate) fn deepen(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move, &P::State) -> Cost,
        mut estimate: impl FnMut(&P::State) -> Cost,
        key: impl Fn(&Node<P::State, P::Move>) -> u64,
    ) -> Decided<Path<P::State, P::Move>> {
        let monitor = &mut self.monitor;
        let sources: Vec<_> =
            sources.into_iter().map(|state| Node::source(estimate(&state), state)).collect();
        let mut bounds = Bounds::starting_at(sources.iter().map(Node::total).min());
        let (mut stack, mut trail) = (Vec::new(), Trail::new(key));

        while let Some(bound) = bounds.raise(monitor.limits)? {
            monitor.report(Action::Restart, &sources[0].state, (None, None), 0, bound);
            stack.extend(sources.iter().rev().filter(|source| bounds.admit(source)).cloned());
            stack.iter().for_each(|source| monitor.report_node(Action::Push, source, None));

            while let Some(node) = stack.pop() {
                if bounds.is_too_deep(&node, monitor.limits) {
                    monitor.report_node(Action::Stale, &node, None);
                    continue;
                }
                monitor.expand_node(&node, stack.len())?;
                trail.go_to(node);
                let parent = trail.end();
                if is_goal(&parent.state) {
                    return Ok(Some(trail.into_path()));
                }

                let first_child = stack.len();
                self.space.successors(&parent.state, |step, next| {
                    let weight = weight(&parent.state, &step, &next);
                    let Some(cost) = monitor.add(parent.cost, weight) else { return };
                    let child = parent.child(step, cost, estimate(&next), next);
                    if trail.passes(&child) {
                        monitor.report_node(Action::Skip, &child, Some(parent));
                    } else if bounds.admit(&child) {
                        stack.push(child);
                    } else {
                        monitor.report_node(Action::Prune, &child, Some(parent));
                    }
                });
                // The first move emitted must be the first popped.
                stack[first_child..].reverse();
                for child in &stack[first_child..] {
                    monitor.report_node(Action::Push, child, Some(parent));
                }
            }
        }
        monitor.no_path()
    }
}

impl<P: Space, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, Hashed<P::State, P::Move>, O>, F>
where
    P::State: PartialEq,
{
    /// [`Search::idastar`] with these weights.
    pub fn idastar(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
        estimate: impl FnMut(&P::State) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        let (search, weight) = self.parts();
        search.monitor.begin(Engine::IdaStar);
        Outcome::of(search.deepen(sources, is_goal, weight, estimate, |node| node.estimate))
    }
}
