//! Setting a search up. Each engine adds its method in a file of its own, in `engines/`.

use crate::monitor::Monitor;
use crate::observer::Attached;
use crate::store::{checked, Costs, Dense, Hashed, Store};
use crate::{Engine, Event, Limits, Observer, Options, Space, Stats};

/// A state space, with the memory, limits and observer to search it.
///
/// Every engine is a method. A search can be run any number of times: each run forgets the last
/// one and reuses its store.
///
/// The parameters are the space, the store and the observer. All are inferred.
pub struct Search<P: Space, St = Hashed<<P as Space>::State, <P as Space>::Move>, O = ()> {
    pub(crate) space: P,
    pub(crate) store: St,
    pub(crate) monitor: Monitor<O>,
    /// The cheapest known cost of each stored state, in the engines with weights.
    pub(crate) costs: Costs,
}

impl<P> Search<P>
where
    P: Space, // For a function or a closure, call `Search::from_successors` or `Search::from_fn`.
{
    /// A search of `space` with a hash table as its store, no limits and no observer.
    pub fn new(space: P) -> Self {
        let monitor = Monitor::new(Limits::NONE, ());
        Self { space, store: Hashed::new(), monitor, costs: Costs::new() }
    }
}

impl<P: Space, St, O> Search<P, St, O> {
    /// Remembers states in an array, which is much faster than hashing them. `index` gives each of
    /// the `len` states a number of its own in `0..len`.
    ///
    /// # Panics
    /// A search panics at a number that is not below `len`. In a debug build, it also panics when
    /// two states have the same number.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut clock = Search::from_fn(|&hour: &usize, emit| emit((), (hour + 5) % 12)).dense(12, |&hour| hour);
    /// assert_eq!(clock.bfs([0], |&hour| hour == 3).found().unwrap().states(), [0, 5, 10, 3]);
    /// ```
    pub fn dense(
        self,
        len: usize,
        index: impl Fn(&P::State) -> usize + Clone,
    ) -> Search<P, impl Store<P::State, P::Move>, O>
    where
        P::State: Copy + PartialEq,
    {
        self.dense_with_undo(len, index, |_, _| None)
    }

    /// [`Search::dense`] in less memory, where `undo(state, move)` can tell the state that the move
    /// came from. The store keeps only moves until `undo` is first wrong, and then parents too.
    pub fn dense_with_undo(
        self,
        len: usize,
        index: impl Fn(&P::State) -> usize + Clone,
        undo: impl Fn(&P::State, &P::Move) -> Option<P::State> + Clone,
    ) -> Search<P, impl Store<P::State, P::Move>, O>
    where
        P::State: Copy + PartialEq,
    {
        self.stored_in(Dense::new(len, (checked(len, index), undo)))
    }

    pub(crate) fn stored_in<T>(self, store: T) -> Search<P, T, O> {
        Search { space: self.space, store, monitor: self.monitor, costs: Costs::new() }
    }

    /// Gives up at `limits`.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.monitor.limits = limits;
        self
    }

    /// Shows `observer` every push and pop, the move behind each push, and each move that is skipped.
    ///
    /// ```
    /// use bfs_core::{Action, Search};
    ///
    /// let mut skipped = Vec::new();
    /// let _ = Search::from_fn(|&n: &u32, emit| emit("+2", (n + 2) % 6))
    ///     .watch(|event| {
    ///         if let (Action::Skip, Some(parent), Some(step)) = (event.action(), event.parent(), event.step()) {
    ///             skipped.push(format!("{parent} {step} is {}", event.state()));
    ///         }
    ///     })
    ///     .bfs([0], |&n| n == 1);
    /// assert_eq!(skipped, ["4 +2 is 0"]);
    /// ```
    pub fn watch<F>(self, observer: F) -> Search<P, St, F>
    where
        F: FnMut(Event<'_, P::State, P::Move>),
    {
        self.observed_by(observer)
    }

    /// Lends the search an [`Observer`] of your own type, which you can read afterwards.
    pub fn attach<'a>(
        self,
        observer: &'a mut dyn Observer<P::State, P::Move>,
    ) -> Search<P, St, Attached<'a, P::State, P::Move>> {
        self.observed_by(Attached(observer.is_watching().then_some(observer)))
    }

    /// Takes the limits and the observer from `options`, for a solver that keeps its search.
    pub fn options<Algo: Copy>(
        self,
        options: Options<'_, Algo, P::State, P::Move>,
    ) -> Search<P, St, Options<'_, Algo, P::State, P::Move>> {
        self.limits(options.chosen_limits()).observed_by(options)
    }

    fn observed_by<T>(self, observer: T) -> Search<P, St, T> {
        let monitor = Monitor::new(self.monitor.limits, observer);
        Search { space: self.space, store: self.store, monitor, costs: self.costs }
    }

    /// The work done by the latest run.
    pub fn stats(&self) -> Stats {
        self.monitor.stats
    }

    /// Forgets the last run.
    pub(crate) fn begin(&mut self, engine: Engine)
    where
        St: Store<P::State, P::Move>,
    {
        self.store.clear();
        self.monitor.begin(engine);
    }
}
