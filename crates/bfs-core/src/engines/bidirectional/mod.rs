//! Bidirectional BFS: two small balls instead of one large one.
//!
//! ```text
//! sources ( ( ( f ) ) )──move──( ( b ) ) goals
//! ```
//!
//! Each side has everything within its depth, `f` or `b`. While they share no state, every path
//! has more than `f + b` moves. So the first move that joins them, making `f + 1 + b`, is on a
//! shortest path. This holds only because a side always finishes a whole layer in its turn.
//!
//! This file finds where the sides meet. `ties.rs` then picks one of the shortest paths.

mod half;
mod ties;

use self::half::Half;
use crate::monitor::Monitor;
use crate::outcome::Decided;
use crate::seen::Seen;
use crate::store::Store;
use crate::{Cost, Engine, Limit, Observer, Outcome, Path, Reversible, Search, Side, Space};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// A path with the fewest moves from any of `sources` to any of `goals`, sought from both ends.
    ///
    /// The side with the smaller frontier takes the next turn; of equal ones, the shallower. The
    /// search ends when either side runs out. The last layer that a depth limit allows is tested
    /// but not stored.
    ///
    /// # Ties
    /// The same path as [`Search::bfs`].
    ///
    /// # Constraints
    /// The predecessors match the successors. If a path shows that they do not, the search gives
    /// up with [`Limit::Mismatch`].
    ///
    /// # Complexity
    /// O(b^(d/2)) time and memory, for b moves a state and a path of d moves. The backward side
    /// has a second store, made for each run.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut search = Search::from_fn(|&n: &u64, emit| {
    ///     emit("+1", n + 1);
    ///     emit("*3", n * 3);
    /// })
    /// .predecessors(|&n, emit| {
    ///     n.checked_sub(1).into_iter().for_each(&mut *emit);
    ///     if n % 3 == 0 {
    ///         emit(n / 3);
    ///     }
    /// });
    /// let path = search.bidirectional([1], [31]).found().unwrap();
    /// assert_eq!(path.states(), [1, 3, 9, 10, 30, 31]);
    /// ```
    pub fn bidirectional(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        goals: impl IntoIterator<Item = P::State>,
    ) -> Outcome<Path<P::State, P::Move>>
    where
        P: Reversible, // Give `.predecessors(..)` first, or call `bidirectional_undirected`.
    {
        self.begin(Engine::Bidirectional);
        Outcome::of(self.meet(sources, goals, |space, state, emit| space.predecessors(state, emit)))
    }

    /// [`Search::bidirectional`] for a space in which every move can be undone by another, so that
    /// a state's predecessors are its successors.
    ///
    /// If some move has no way back, the answer may be wrong: a longer path, or none.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let path = Search::from_successors(|&n: &i32| [n + 5, n - 5, n + 3, n - 3]).bidirectional_undirected([0], [7]);
    /// assert_eq!(path.found().unwrap().states(), [0, 5, 10, 7]);
    /// ```
    pub fn bidirectional_undirected(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        goals: impl IntoIterator<Item = P::State>,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.begin(Engine::Bidirectional);
        Outcome::of(self.meet(sources, goals, |space, state, emit| {
            space.successors(state, |_, previous| emit(previous));
        }))
    }

    /// The loop itself.
    fn meet(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        goals: impl IntoIterator<Item = P::State>,
        predecessors: impl Fn(&P, &P::State, &mut dyn FnMut(P::State)),
    ) -> Decided<Path<P::State, P::Move>> {
        let (space, store, monitor) = (&self.space, &mut self.store, &mut self.monitor);
        let mut second_store = store.clone();
        let mut forward = Half::new(space, Side::Forward, store, sources, monitor)?;
        let mut backward = Half::new(space, Side::Backward, &mut second_store, goals, monitor)?;
        if let Some(path) = ties::empty_path(&forward, &backward, monitor) {
            return Ok(Some(path));
        }

        while !forward.queue.is_empty() && !backward.queue.is_empty() {
            let have_met = if forward.size() <= backward.size() {
                take_turn(&mut forward, &backward, monitor, |state, emit| {
                    space.successors(state, |step, next| emit(Some(step), next));
                })?
            } else {
                take_turn(&mut backward, &forward, monitor, |state, emit| {
                    predecessors(space, state, &mut |previous| emit(None, previous));
                })?
            };
            if have_met {
                return ties::first_path(&forward, &backward, monitor).map(Some);
            }
        }
        Ok(None)
    }
}

/// Expands one whole layer of `own`, as `bfs.rs` would, unless a move leads into the `other` side.
/// The `neighbors` of a state are a step further from the side's end. Only forward steps are moves.
fn take_turn<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>>(
    own: &mut Half<'_, P, St>,
    other: &Half<'_, P, St>,
    monitor: &mut Monitor<O>,
    neighbors: impl Fn(&P::State, &mut dyn FnMut(Option<P::Move>, P::State)),
) -> Result<bool, Limit> {
    let length = own.depth + 1 + other.depth;
    let beyond_limits = |length: u32| monitor.limits.passed(length, Cost::from(length));
    beyond_limits(length).map_or(Ok(()), Err)?;
    let is_last_turn = beyond_limits(length + 1).is_some();

    monitor.side = own.side;
    let (queue, depths, depth) = (&mut own.queue, &mut own.depths, own.depth);
    let mut seen = Seen::new(&mut *own.store, monitor);
    for layer_left in (0..queue.len()).rev() {
        let Some(parent) = queue.pop_front() else { break };
        seen.note_pop(parent, depth, queue.len() + other.queue.len())?;
        let state = seen.state(parent);
        let mut have_met = false;
        neighbors(&state, &mut |step, next| {
            have_met = have_met || other.depth_of(&next).is_some();
            if have_met {
                return;
            }
            // Nothing will expand the last layer, so one state is enough to show that there is more.
            if is_last_turn && queue.len() > layer_left {
                return seen.prune(&next, step.as_ref(), depth + 1);
            }
            let link = step.map(|step| (parent, step));
            if let Some(child) = seen.mark_if_unseen(next, link, depth + 1) {
                queue.push_back(child);
                depths.set(seen.store.index(child), depth + 1);
            }
        });
        if have_met {
            // The path may well run through this state, and `ties.rs` looks for it in the queue.
            queue.push_front(parent);
            return Ok(true);
        }
    }
    seen.within_limits()?;
    own.depth += 1;
    Ok(false)
}
