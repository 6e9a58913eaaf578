//! Depth-first search: the loop of `bfs.rs` with a stack, so that the newest state goes first.
//!
//! It follows one line of moves as far as it goes, and backs up only at a dead end. The path that
//! it finds can be far longer than the shortest. A state is marked when it is popped, not when it is
//! pushed: a state that waits on the stack must still be free to join the line being followed.

use crate::outcome::Decided;
use crate::seen::Seen;
use crate::store::Store;
use crate::weighted::Weigh;
use crate::{Action, Cost, Engine, Observer, Outcome, Path, Search, Space, Weighted};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// Some path from any of `sources` to a goal. **It need not be a shortest one.**
    ///
    /// On a finite space it finds a path if there is one. On an infinite one it may go the wrong
    /// way for ever. It turns back at a limit on depth or cost; if it then finds nothing, it gives
    /// up, since it may have marked a state by a way that was too long.
    ///
    /// # Ties
    /// The first source and the first move emitted are followed first, as a recursive search would.
    ///
    /// # Complexity
    /// O(V + E) time, and O(V + E) memory since a state can wait on the stack many times. The
    /// limit on states holds for the stack as well as for the store.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut clock = Search::from_successors(|&hour: &u32| [(hour + 1) % 6, (hour + 5) % 6]);
    /// assert_eq!(clock.dfs([0], |&hour| hour == 5).found().unwrap().states(), [0, 1, 2, 3, 4, 5]);
    /// assert_eq!(clock.bfs([0], |&hour| hour == 5).found().unwrap().states(), [0, 5]);
    /// ```
    pub fn dfs(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.weighted(|_, _, _| 1).dfs(sources, is_goal)
    }

    /// The loop itself, which returns the goal and its cost.
    fn depth_first(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move, &P::State) -> Cost,
    ) -> Decided<(St::Id, Cost)> {
        let mut seen = Seen::new(&mut self.store, &mut self.monitor);
        let mut stack = Vec::new();
        let mut children: Vec<_> = sources.into_iter().map(|state| (state, None, 0, 0)).collect();
        let mut turned_back_by = None;

        loop {
            seen.within_limits()?;
            // The first move emitted must be the first popped.
            while let Some((state, link, depth, cost)) = children.pop() {
                seen.report_unstored(Action::Push, &state, &link, cost);
                stack.push((state, link, depth, cost));
            }
            let Some((state, link, depth, cost)) = stack.pop() else { break };
            if seen.store.find(&state).is_some() {
                seen.monitor.report(Action::Stale, &state, (None, None), cost, 0);
                continue;
            }
            let Some(Ok(id)) = seen.insert(state, link, cost) else { break };
            seen.note_pop_at_cost(id, cost, 0, stack.len())?;
            let state = seen.state(id);
            if is_goal(&state) {
                return Ok(Some((id, cost)));
            }
            self.space.successors(&state, |step, next| {
                let Some(cost) = seen.monitor.add(cost, weight(&state, &step, &next)) else {
                    return;
                };
                let link = Some((id, step));
                if seen.store.find(&next).is_some() {
                    seen.report_unstored(Action::Skip, &next, &link, cost);
                } else if let Some(limit) = seen.monitor.limits.passed(depth + 1, cost) {
                    turned_back_by = Some(limit);
                    seen.report_unstored(Action::Prune, &next, &link, cost);
                } else if seen.has_room_on_stack(stack.len() + children.len(), &next, &link, cost) {
                    children.push((next, link, depth + 1, cost));
                }
            });
        }
        seen.within_limits()?;
        turned_back_by.map_or_else(|| seen.no_path(), Err)
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, St, O>, F>
{
    /// [`Search::dfs`]. The weights do not steer it, but they make the path's cost.
    pub fn dfs(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<Path<P::State, P::Move>> {
        let (search, weight) = self.parts();
        search.begin(Engine::Dfs);
        let goal = search.depth_first(sources, is_goal, weight);
        Outcome::of(goal).map(|(id, cost)| Path::traced(&search.store, id, cost))
    }
}
