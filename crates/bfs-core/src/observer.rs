//! Who receives events.

use crate::{Action, Event, NoMove, Space};

/// Something that receives events: a closure, a type of your own, or `()`, which compiles to nothing.
///
/// One that names the space's type of move as `M` gets full events. Without `M` it gets brief ones.
///
/// ```
/// use bfs_core::{Action, Event, Observer, Search};
///
/// struct Pushes(Vec<char>);
///
/// impl Observer<u32, char> for Pushes {
///     fn observe(&mut self, event: Event<'_, u32, char>) {
///         if event.action() == Action::Push {
///             self.0.extend(event.step());
///         }
///     }
/// }
///
/// let mut pushes = Pushes(Vec::new());
/// let search = Search::from_fn(|&n: &u32, emit| {
///     emit('+', n + 1);
///     emit('*', n * 2);
/// });
/// let _ = search.attach(&mut pushes).bfs([1], |&n| n == 4);
/// assert_eq!(pushes.0, ['+', '+', '*']);
/// ```
pub trait Observer<S, M = NoMove> {
    /// Receives the next event.
    fn observe(&mut self, event: Event<'_, S, M>);

    /// Whether it wants events at all. While it does not, a search spends no time on making them.
    fn is_watching(&self) -> bool {
        true
    }
}

impl<S, M> Observer<S, M> for () {
    fn observe(&mut self, _: Event<'_, S, M>) {}

    fn is_watching(&self) -> bool {
        false
    }
}

impl<S, M, F: FnMut(Event<'_, S, M>)> Observer<S, M> for F {
    fn observe(&mut self, event: Event<'_, S, M>) {
        self(event);
    }
}

/// An observer that was lent to [`Search::attach`](crate::Search::attach).
pub struct Attached<'a, T>(pub(crate) &'a mut T);

impl<S, M, T: Observer<S, M>> Observer<S, M> for Attached<'_, T> {
    fn observe(&mut self, event: Event<'_, S, M>) {
        self.0.observe(event);
    }

    fn is_watching(&self) -> bool {
        self.0.is_watching()
    }
}

/// Any [`Observer`] of the space `P`, as an engine sees it: it takes full events, and passes on as
/// much of each as the observer asked for.
pub trait Watcher<P: Space, M> {
    fn wants(&self, action: Action) -> bool;
    fn see(&mut self, event: Event<'_, P::State, P::Move>);
}

impl<P: Space, M: Detail<P::Move>, O: Observer<P::State, M>> Watcher<P, M> for O {
    #[inline]
    fn wants(&self, action: Action) -> bool {
        self.is_watching() && (M::IS_FULL || action.is_brief())
    }

    #[inline]
    fn see(&mut self, event: Event<'_, P::State, P::Move>) {
        self.observe(event.with_parts(event.state, event.parent, event.step.and_then(M::of)));
    }
}

/// What an observer may see of a `Move`: the move itself, or nothing.
pub trait Detail<Move> {
    const IS_FULL: bool;
    fn of(step: &Move) -> Option<&Self>;
}

// Every move is `Clone` and `NoMove` is not, which is how the compiler tells these two apart.
impl<Move: Clone> Detail<Move> for Move {
    const IS_FULL: bool = true;

    fn of(step: &Move) -> Option<&Move> {
        Some(step)
    }
}

impl<Move> Detail<Move> for NoMove {
    const IS_FULL: bool = false;

    fn of(_: &Move) -> Option<&Self> {
        None
    }
}
