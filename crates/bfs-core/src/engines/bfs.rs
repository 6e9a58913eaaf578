//! Breadth-first search: pop the oldest state; for each of its moves, if the state that it leads to
//! is unseen, mark that state and push it.
//!
//! The queue only ever holds states of two depths, where a depth is a number of moves from a source:
//!
//! ```text
//! front → [ d  d  d | d+1  d+1 ] ← back
//! ```
//!
//! Popping a `d` pushes only `d+1`s, so states leave in order of depth, and the first way found to
//! a state is a shortest one. So a state is marked when it is pushed, and never enters twice.
//! Each mark keeps the parent and the move, and the path is read by following those back from
//! the goal to a source, which has no parent.

use std::collections::VecDeque;

use crate::seen::Seen;
use crate::store::Store;
use crate::{Cost, Engine, Limit, Observer, Outcome, Path, Search, Space, Visit};

// A search has a space `P`, a store `St` for the states it has seen, and an observer `O`.
impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// A path with the fewest moves from any of `sources` to a state that `is_goal` accepts.
    ///
    /// Each state is tested once, as it enters the queue.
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
        let goal = self.breadth_first(sources, |visit| is_goal(visit.state()));
        Outcome::of(goal).map(|(id, depth)| Path::traced(&self.store, id, Cost::from(depth)))
    }

    /// The loop itself, which returns the goal and its depth. `seen` is a set of states that gives
    /// each a small id, and the queue holds those ids. It also counts the work: once a limit is
    /// reached it marks nothing more, and the next `?` gives up.
    pub(crate) fn breadth_first(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(Visit<'_, P::State>) -> bool,
    ) -> Result<Option<(St::Id, u32)>, Limit> {
        let mut seen = Seen::new(&mut self.store, &mut self.monitor);
        let mut queue = VecDeque::new();

        for source in sources {
            if let Some(id) = seen.mark_source(source)? {
                queue.push_back((id, 0));
                if is_goal(seen.describe(&id, 0)) {
                    return Ok(Some((id, 0)));
                }
            }
        }

        while let Some((parent, depth)) = queue.pop_front() {
            seen.note_pop(parent, depth, queue.len())?;
            let state = seen.state(parent);
            let mut goal = None;
            // This is "for each move": the space calls the closure with each move and where it leads.
            self.space.successors(&state, |step, next| {
                if goal.is_some() {
                    return;
                }
                if let Some(child) = seen.mark_if_unseen(next, Some((parent, step)), depth + 1) {
                    queue.push_back((child, depth + 1));
                    if is_goal(seen.describe(&child, depth + 1)) {
                        goal = Some((child, depth + 1));
                    }
                }
            });
            if goal.is_some() {
                return Ok(goal);
            }
        }
        // `Ok(None)`, unless a limit kept a state out.
        seen.no_path()
    }
}
