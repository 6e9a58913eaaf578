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

/// Which of the states that a turn finds are stored.
#[derive(Clone, Copy)]
enum Keep {
    All,
    /// None will be expanded, so the first few are enough to show that the side has not run out.
    Few,
    Nothing,
}

type PathIn<P> = Path<<P as crate::Space>::State, <P as crate::Space>::Move>;

fn meet<'a, P: Reversible, St: Store<P::State, P::Move>>(
    mut forward: Half<'a, P, St>,
    mut backward: Half<'a, P, St>,
    sources: impl IntoIterator<Item = P::State>,
    goals: impl IntoIterator<Item = P::State>,
    monitor: &mut Monitor<impl Observer<P::State>>,
) -> Result<Option<PathIn<P>>, Limit> {
    forward.start(sources, monitor)?;
    backward.start(goals, monitor)?;
    let is_goal = |id: &&St::Id| backward.has(forward.store.state(id));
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
        let keep =
            monitor.limits.passed(length + 1, length as Cost + 1).map_or(Keep::All, |_| Keep::Few);
        let met = if (forward.queue.len(), forward.depth) <= (backward.queue.len(), backward.depth)
        {
            forward.expand_layer(&backward, keep, monitor)?
        } else if backward.expand_layer(&forward, keep, monitor)?.is_some() {
            // The length is now known, but only the forward queue is in the order that breaks ties.
            Some(forward.expand_layer(&backward, Keep::Nothing, monitor)?.ok_or(Limit::Mismatch)?)
        } else {
            None
        };
        if let Some(id) = met {
            return backward
                .lead_to_goal(Path::traced(forward.store, id, length as Cost))
                .map(Some);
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

    /// Whether `state` is in one of the layers that this side has finished.
    #[inline(always)]
    fn has(&self, state: &P::State) -> bool {
        self.depth_of(state).is_some_and(|depth| depth <= self.depth)
    }

    /// Queues `state` if it is new.
    #[inline(always)]
    fn reach(&mut self, state: P::State, link: Option<(St::Id, P::Move)>, depth: usize) {
        if let Ok(id) = self.store.insert(state, link) {
            self.depths.set(self.store.index(id), depth as u32);
            self.queue.push_back(id);
        }
    }

    fn start(
        &mut self,
        ends: impl IntoIterator<Item = P::State>,
        monitor: &mut Monitor<impl Observer<P::State>>,
    ) -> Result<(), Limit> {
        monitor.side = self.side;
        for end in ends {
            let earlier = self.queue.len();
            self.reach(end, None, 0);
            if let Some(id) = self.queue.get(earlier) {
                monitor.admit()?;
                monitor.report(Action::Push, self.store.state(id), 0, 0);
            }
        }
        Ok(())
    }

    /// Takes a turn. Stops at the first state with a move into the `other` side, and returns it.
    fn expand_layer(
        &mut self,
        other: &Self,
        keep: Keep,
        monitor: &mut Monitor<impl Observer<P::State>>,
    ) -> Result<Option<St::Id>, Limit> {
        let (space, side, depth) = (self.space, self.side, self.depth);
        let length = (depth + 1 + other.depth) as Cost;
        monitor.side = side;
        for waiting in (0..self.queue.len()).rev() {
            let Some(parent) = self.queue.pop_front() else { break };
            let (state, earlier) = (self.store.state(&parent).clone(), self.queue.len());
            monitor.pop(&state, depth as Cost, 0, earlier + other.queue.len());

            let (mut meeting, room) = (None, monitor.room());
            let is_keeping = match keep {
                Keep::All => true,
                Keep::Few => earlier == waiting,
                Keep::Nothing => false,
            };
            if !is_keeping {
                neighbors(
                    space,
                    side,
                    &state,
                    #[inline(always)]
                    |_, next| {
                        if meeting.is_none() && other.has(&next) {
                            meeting = Some(next);
                        }
                    },
                );
            } else {
                neighbors(
                    space,
                    side,
                    &state,
                    #[inline(always)]
                    |step, next| {
                        if self.queue.len() - earlier <= room {
                            self.reach(next, step.map(|step| (parent, step)), depth + 1);
                        }
                    },
                );
            }
            // The sides share nothing yet, so of the states that this one keeps only a new one can meet.
            for at in earlier..self.queue.len() {
                let next = self.store.state(&self.queue[at]);
                if other.has(next) {
                    meeting = Some(next.clone());
                    self.queue.truncate(at);
                    break;
                }
                monitor.admit()?;
                monitor.report(Action::Push, next, depth as Cost + 1, 0);
            }
            if let Some(meeting) = meeting {
                monitor.report(Action::Meet, &meeting, length, 0);
                return Ok(Some(parent));
            }
        }
        self.depth += 1;
        Ok(None)
    }

    /// Completes a `path` that ends next to the backward side, by always taking the first move
    /// that comes one closer to a goal.
    fn lead_to_goal(&self, mut path: PathIn<P>) -> Result<PathIn<P>, Limit> {
        for rest in (0..=self.depth).rev() {
            let mut first = None;
            self.space.successors(&path.states[path.moves.len()], |step, next| {
                if first.is_none() && self.depth_of(&next) == Some(rest) {
                    first = Some((step, next));
                }
            });
            let (step, next) = first.ok_or(Limit::Mismatch)?;
            path.moves.push(step);
            path.states.push(next);
        }
        Ok(path)
    }
}

/// The states a step further from `side`'s end. Only forward steps are moves.
#[inline(always)]
fn neighbors<P: Reversible>(
    space: &P,
    side: Side,
    state: &P::State,
    mut emit: impl FnMut(Option<P::Move>, P::State),
) {
    match side {
        Side::Forward => space.successors(
            state,
            #[inline(always)]
            |step, next| emit(Some(step), next),
        ),
        Side::Backward => space.predecessors(
            state,
            #[inline(always)]
            |previous| emit(None, previous),
        ),
    }
}
