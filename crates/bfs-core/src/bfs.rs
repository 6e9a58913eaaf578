//! Breadth-first search. The queue only ever holds two runs of depths:
//!
//! ```text
//! front → [ d  d  d | d+1  d+1 ] ← back
//! ```
//!
//! Popping a `d` pushes only `d+1`s, so states leave in order of depth, and the first way found
//! to a state is a shortest one. No state needs to enter twice.

use std::collections::VecDeque;

use crate::store::Store;
use crate::{Action, Cost, Engine, Observer, Outcome, Path, Search, Space};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State>> Search<P, St, O> {
    /// A path with the fewest moves from any of `sources` to a state that `is_goal` accepts.
    ///
    /// # Ties
    /// The first such path: from the earliest source, and then by the order in which moves are
    /// emitted, as words are ordered in a dictionary.
    ///
    /// # Complexity
    /// O(V + E) time and O(V) memory, for the V states and E moves no deeper than the goal.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut search = Search::from_fn(|&n: &i32, emit| {
    ///     emit('a', n + 5);
    ///     emit('b', n - 3);
    /// });
    /// let path = search.bfs([0], |&n| n == 7).found().unwrap();
    /// assert_eq!(path.moves(), ['a', 'a', 'b']);
    /// assert_eq!(path.states(), [0, 5, 10, 7]);
    /// ```
    pub fn bfs(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.begin(Engine::Bfs);
        self.flood(&mut VecDeque::new(), sources, |store, id, _| is_goal(store.state(&id)))
            .map(|(goal, depth)| Path::traced(&self.store, goal, depth as Cost))
    }

    /// The number of moves in the path that [`Search::bfs`] would find, without building the path.
    pub fn distance(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<usize> {
        self.begin(Engine::Bfs);
        self.flood(&mut VecDeque::new(), sources, |store, id, _| is_goal(store.state(&id)))
            .map(|(_, depth)| depth)
    }

    /// The loop behind paths, distance maps and components. It shows `is_goal` each state that is
    /// not yet in the store, with its depth, as the state enters the (empty) `queue`.
    #[inline(always)]
    pub(crate) fn flood(
        &mut self,
        queue: &mut VecDeque<St::Id>,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&St, St::Id, usize) -> bool,
    ) -> Outcome<(St::Id, usize)> {
        let Self { space, store, monitor, .. } = self;

        for source in sources {
            let Ok(id) = store.insert(source, None) else { continue };
            if let Err(limit) = monitor.admit() {
                return Outcome::LimitReached(limit);
            }
            queue.push_back(id);
            monitor.report(Action::Push, store.state(&id), 0, 0);
            if is_goal(store, id, 0) {
                return Outcome::Found((id, 0));
            }
        }

        let mut depth = 0;
        while !queue.is_empty() {
            let too_far = monitor.limits.passed(depth + 1, depth as Cost + 1);
            for _ in 0..queue.len() {
                let Some(parent) = queue.pop_front() else { break };
                let state = store.state(&parent).clone();
                monitor.pop(&state, depth as Cost, 0, queue.len());

                let mut end = None;
                space.successors(
                    &state,
                    #[inline(always)]
                    |step, next| {
                        if end.is_some() {
                            return;
                        }
                        let Ok(id) = store.insert(next, Some((parent, step))) else { return };
                        if let Some(limit) = too_far.or_else(|| monitor.admit().err()) {
                            end = Some(Outcome::LimitReached(limit));
                            return;
                        }
                        queue.push_back(id);
                        monitor.report(Action::Push, store.state(&id), depth as Cost + 1, 0);
                        if is_goal(store, id, depth + 1) {
                            end = Some(Outcome::Found((id, depth + 1)));
                        }
                    },
                );
                if let Some(end) = end {
                    return end;
                }
            }
            depth += 1;
        }
        Outcome::Unreachable
    }
}
