//! Bidirectional BFS: two small balls instead of one large one.
//!
//! ```text
//! sources ( ( ( f ) ) )──move──( ( b ) ) goals
//! ```
//!
//! Each side has everything within its depth, `f` or `b`. While they share no state, every path
//! has more than `f + b` moves. So the first move that joins them, making `f + 1 + b`, is on a
//! shortest path. This holds only because a side always finishes a whole layer in its turn.

use std::collections::VecDeque;

use crate::monitor::Monitor;
use crate::store::{Store, Table};
use crate::{Action, Cost, Engine, Limit, Observer, Outcome, Path, Reversible, Search, Side};

impl<P, St, O> Search<P, St, O>
where
    P: Reversible,
    St: Store<P::State, P::Move> + Clone,
    O: Observer<P::State>,
{
    /// A path with the fewest moves from any of `sources` to any of `goals`, sought from both ends.
    ///
    /// The side with the smaller frontier takes the next turn; of equal ones, the shallower. The
    /// search ends when either side runs out. The last layer that a depth limit allows is tested
    /// but not stored.
    ///
    /// # Ties
    /// The same path as [`Search::bfs`].
    ///
    /// # Panics
    /// If the space names a predecessor that has no such move.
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
    ) -> Outcome<Path<P::State, P::Move>> {
        self.begin(Engine::Bidirectional);
        let Self { space, store, monitor, .. } = self;
        let mut second_store = store.clone();
        let forward = Half::new(&*space, store, Side::Forward);
        let backward = Half::new(&*space, &mut second_store, Side::Backward);
        match meet(forward, backward, sources, goals, monitor) {
            Ok(Some(path)) => Outcome::Found(path),
            Ok(None) => Outcome::Unreachable,
            Err(limit) => Outcome::LimitReached(limit),
        }
    }
}

const MISMATCH: &str = "the space's predecessors do not match its successors";

type PathIn<P> = Path<<P as crate::Space>::State, <P as crate::Space>::Move>;

fn meet<'a, P: Reversible, St: Store<P::State, P::Move>>(
    mut forward: Half<'a, P, St>,
    mut backward: Half<'a, P, St>,
    sources: impl IntoIterator<Item = P::State>,
    goals: impl IntoIterator<Item = P::State>,
    monitor: &mut Monitor<impl Observer<P::State>>,
) -> Result<Option<PathIn<P>>, Limit> {
    sources.into_iter().try_for_each(|source| forward.reach(source, None, 0, monitor).map(drop))?;
    goals.into_iter().try_for_each(|goal| backward.reach(goal, None, 0, monitor).map(drop))?;
    let is_goal = |id: &&St::Id| backward.depth_of(forward.store.state(id)).is_some();
    if let Some(&id) = forward.queue.iter().find(is_goal) {
        monitor.side = Side::Forward;
        monitor.report(Action::Meet, forward.store.state(&id), 0, 0);
        return Ok(Some(Path::traced(forward.store, id, 0)));
    }

    while !forward.queue.is_empty() && !backward.queue.is_empty() {
        let length = forward.depth + 1 + backward.depth;
        if let Some(limit) = monitor.limits.passed(length, length as Cost) {
            return Err(limit);
        }
        let last_turn = monitor.limits.passed(length + 1, length as Cost + 1).is_some();
        let met = if (forward.queue.len(), forward.depth) <= (backward.queue.len(), backward.depth)
        {
            forward.expand_layer(&backward, last_turn, monitor)?
        } else if backward.expand_layer(&forward, last_turn, monitor)?.is_some() {
            // The length is now known, but only the forward queue is in the order that breaks ties.
            Some(forward.expand_layer(&backward, true, monitor)?.expect(MISMATCH))
        } else {
            None
        };
        if let Some(id) = met {
            return Ok(Some(backward.lead_to_goal(Path::traced(
                forward.store,
                id,
                length as Cost,
            ))));
        }
    }
    Ok(None)
}

/// One side's progress. Between turns its queue holds exactly the states at `depth`.
struct Half<'a, P: Reversible, St: Store<P::State, P::Move>> {
    space: &'a P,
    store: &'a mut St,
    side: Side,
    depths: Table<u32>,
    queue: VecDeque<St::Id>,
    depth: usize,
}

impl<'a, P: Reversible, St: Store<P::State, P::Move>> Half<'a, P, St> {
    fn new(space: &'a P, store: &'a mut St, side: Side) -> Self {
        let mut depths = Table::new();
        depths.reserve(store.capacity());
        Self { space, store, side, depths, queue: VecDeque::new(), depth: 0 }
    }

    #[inline(always)]
    fn depth_of(&self, state: &P::State) -> Option<usize> {
        self.store.find(state).map(|id| self.depths.get(self.store.index(id)) as usize)
    }

    /// Queues `state` if it is new, and says whether it was.
    #[inline(always)]
    fn reach(
        &mut self,
        state: P::State,
        link: Option<(St::Id, P::Move)>,
        depth: usize,
        monitor: &mut Monitor<impl Observer<P::State>>,
    ) -> Result<bool, Limit> {
        let Ok(id) = self.store.insert(state, link) else { return Ok(false) };
        monitor.admit()?;
        self.depths.set(self.store.index(id), depth as u32);
        self.queue.push_back(id);
        monitor.side = self.side;
        monitor.report(Action::Push, self.store.state(&id), depth as Cost, 0);
        Ok(true)
    }

    /// Takes a turn. Stops at the first state with a move into the `other` side, and returns it.
    ///
    /// Nothing found in the last turn will be expanded, so that turn keeps only one new state:
    /// enough to show that this side has not run out.
    fn expand_layer(
        &mut self,
        other: &Self,
        last_turn: bool,
        monitor: &mut Monitor<impl Observer<P::State>>,
    ) -> Result<Option<St::Id>, Limit> {
        let (space, side, depth) = (self.space, self.side, self.depth);
        monitor.side = side;
        let mut keeping = true;
        for _ in 0..self.queue.len() {
            let Some(parent) = self.queue.pop_front() else { break };
            let state = self.store.state(&parent).clone();
            monitor.pop(&state, depth as Cost, 0, self.queue.len() + other.queue.len());

            let mut end = None;
            let mut arrive = |link, next: P::State| {
                if end.is_some() {
                    return;
                }
                if other.depth_of(&next).is_some_and(|rest| rest <= other.depth) {
                    monitor.report(Action::Meet, &next, (depth + 1 + other.depth) as Cost, 0);
                    end = Some(Ok(Some(parent)));
                } else if keeping {
                    match self.reach(next, link, depth + 1, monitor) {
                        Ok(new) => keeping = !(new && last_turn),
                        Err(limit) => end = Some(Err(limit)),
                    }
                }
            };
            match side {
                Side::Forward => {
                    space.successors(&state, |step, next| arrive(Some((parent, step)), next))
                }
                Side::Backward => space.predecessors(&state, |previous| arrive(None, previous)),
            }
            if let Some(end) = end {
                return end;
            }
        }
        self.depth += 1;
        Ok(None)
    }

    /// Completes a `path` that ends next to the backward side, by always taking the first move
    /// that comes one closer to a goal.
    fn lead_to_goal(&self, mut path: PathIn<P>) -> PathIn<P> {
        for rest in (0..=self.depth).rev() {
            let mut first = None;
            self.space.successors(&path.states[path.moves.len()], |step, next| {
                if first.is_none() && self.depth_of(&next) == Some(rest) {
                    first = Some((step, next));
                }
            });
            let (step, next) = first.expect(MISMATCH);
            path.moves.push(step);
            path.states.push(next);
        }
        path
    }
}
