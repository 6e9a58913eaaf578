//! Breadth-first search. The queue only ever holds two runs of depths:
//!
//! ```text
//! front → [ d  d  d | d+1  d+1 ] ← back
//! ```
//!
//! Popping a `d` pushes only `d+1`s, so states leave in order of depth, and the first way found
//! to a state is a shortest one. No state needs to enter twice.

use crate::layer::Layer;
use crate::store::Store;
use crate::{Cost, Engine, Observer, Outcome, Path, Search, Space};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State>> Search<P, St, O> {
    /// A path with the fewest moves from any of `sources` to a state that `is_goal` accepts.
    ///
    /// A state is tested as it enters the queue. With a dense store it may be tested again later.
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
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.begin(Engine::Bfs);
        self.flood(&mut Queue::new(), sources, is_goal, |_, _, _| ())
            .map(|(goal, depth)| Path::traced(&self.store, goal, depth as Cost))
    }

    /// The number of moves in the path that [`Search::bfs`] would find, without building the path.
    pub fn distance(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<usize> {
        self.begin(Engine::Bfs);
        self.flood(&mut Queue::new(), sources, is_goal, |_, _, _| ()).map(|(_, depth)| depth)
    }

    /// The loop behind paths, distance maps and components. It shows `visit` each layer of the
    /// states that it adds to the store, with their depth. The last may be empty.
    #[inline(always)]
    pub(crate) fn flood(
        &mut self,
        Queue { front, back }: &mut Queue<St::Id>,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        mut visit: impl FnMut(&St, &[St::Id], usize),
    ) -> Outcome<(St::Id, usize)> {
        let Self { space, store, monitor, .. } = self;
        let mut depth = 0;

        back.clear(monitor.room_at(depth));
        for source in sources {
            back.offer(store, source, None, &mut is_goal);
            if back.ends_the_search() {
                break;
            }
        }
        monitor.report_pushes(back.ids().iter().map(|id| store.state(id)), depth);

        loop {
            monitor.stats.stored += back.ids().len();
            visit(store, back.ids(), depth);
            if let Some(goal) = back.goal() {
                return Outcome::Found((goal, depth));
            } else if back.ends_the_search() {
                return Outcome::LimitReached(monitor.limit_at(depth));
            } else if back.len() == 0 {
                return Outcome::Unreachable;
            }

            std::mem::swap(front, back);
            back.clear(monitor.room_at(depth + 1));
            for (at, &parent) in front.ids().iter().enumerate() {
                let (state, earlier) = (store.state(&parent).clone(), back.len());
                monitor.pop(&state, depth as Cost, 0, front.len() - at - 1 + earlier);
                space.successors(
                    &state,
                    #[inline(always)]
                    |step, next| back.offer(store, next, Some((parent, step)), &mut is_goal),
                );
                let children = back.ids().iter().skip(earlier);
                monitor.report_pushes(children.map(|id| store.state(id)), depth + 1);
                if back.ends_the_search() {
                    break;
                }
            }
            depth += 1;
        }
    }
}

/// The two runs, each in a list of its own.
pub(crate) struct Queue<Id> {
    front: Layer<Id>,
    back: Layer<Id>,
}

impl<Id: Copy> Queue<Id> {
    pub(crate) fn new() -> Self {
        Self { front: Layer::new(), back: Layer::new() }
    }
}
