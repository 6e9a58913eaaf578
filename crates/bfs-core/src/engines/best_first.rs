//! Best-first search: the loop of `bfs.rs` with a priority queue, and with relaxation in place of
//! "if unseen". The priority makes the algorithm, where g is the cost so far and h an estimate of
//! the rest:
//!
//! | Priority | Algorithm |
//! |---|---|
//! | g | Dijkstra's |
//! | g + h | A* |
//! | g + w·h | Weighted A* |
//! | h | Greedy search |
//!
//! A goal counts only when it is popped, since a cheaper way to it may turn up while it waits.

use super::relax::{BestCosts, Entry};
use crate::frontier::PriorityQueue;
use crate::store::Store;
use crate::{Action, Cost, Engine, Limit, Observer, Outcome, Path, Search, Space};

/// The loop itself, which returns the goal's entry. The least `priority(g, h)` goes first.
pub(crate) fn best_first<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>>(
    space: &P,
    mut best: BestCosts<'_, P::State, P::Move, St, O>,
    sources: impl IntoIterator<Item = P::State>,
    mut is_goal: impl FnMut(&P::State, Entry<St::Id>) -> bool,
    mut weight: impl FnMut(&P::State, &P::Move, &P::State) -> Cost,
    mut estimate: impl FnMut(&P::State) -> Cost,
    priority: impl Fn(Cost, Cost) -> Cost,
) -> Result<Option<Entry<St::Id>>, Limit> {
    let mut frontier = PriorityQueue::new();

    for source in sources {
        if let Some(entry) = best.start_at(source)? {
            let rest = estimate(best.state(&entry));
            frontier.push(priority(0, rest), (entry, rest));
            best.report(Action::Push, entry, rest);
        }
    }

    while let Some((parent, rest)) = frontier.pop() {
        if best.is_stale(parent, rest) {
            continue;
        }
        let state = best.expand(parent, rest, frontier.len())?;
        if is_goal(&state, parent) {
            return Ok(Some(parent));
        }
        space.successors(&state, |step, next| {
            let weight = weight(&state, &step, &next);
            if let Some(child) = best.relax(parent, step, next, weight) {
                let rest = estimate(best.state(&child));
                frontier.push(priority(child.cost, rest), (child, rest));
                best.report(Action::Push, child, rest);
            }
        });
    }
    best.no_path()
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// Runs [`best_first`] as `engine`, and reads the path back.
    pub(crate) fn best_path(
        &mut self,
        engine: Engine,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move, &P::State) -> Cost,
        estimate: impl FnMut(&P::State) -> Cost,
        priority: impl Fn(Cost, Cost) -> Cost,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.begin(engine);
        let best = BestCosts::new(&mut self.store, &mut self.costs, &mut self.monitor);
        let is_goal = |state: &P::State, _| is_goal(state);
        let goal = best_first(&self.space, best, sources, is_goal, &mut weight, estimate, priority);
        // The cost is summed afresh. Under an estimate that is too high, a state on the path may
        // have been given a cheaper parent since the goal was pushed.
        Outcome::of(goal).map(|goal| Path::traced(&self.store, goal.id, 0).weighed(weight))
    }
}
