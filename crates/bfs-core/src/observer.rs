//! Who receives events.

use crate::Event;

/// Something that receives events: a closure, a type of your own, or `()`, which compiles to nothing.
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
pub trait Observer<S, M> {
    /// Receives the next event.
    fn observe(&mut self, event: Event<'_, S, M>);

    /// Whether it wants events at all. If not, a search spends no time on making them.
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

/// The observer that was lent to [`Search::attach`](crate::Search::attach), if it is watching. Its
/// type is hidden, so that an engine is compiled once for all observers.
pub struct Attached<'a, S, M>(pub(crate) Option<&'a mut dyn Observer<S, M>>);

impl<S, M> Observer<S, M> for Attached<'_, S, M> {
    #[inline]
    fn observe(&mut self, event: Event<'_, S, M>) {
        if let Some(observer) = &mut self.0 {
            observer.observe(event);
        }
    }

    #[inline]
    fn is_watching(&self) -> bool {
        self.0.is_some()
    }
}
