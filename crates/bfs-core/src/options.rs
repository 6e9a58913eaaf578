//! What a caller may choose when a solver runs a search for it.

use std::fmt;

use crate::{Event, Limits, Observer};

/// The algorithm, the limits and the observer for a solver's `solve_with`. Each may be left out.
///
/// `Algo` lists the solver's methods, and `S` and `M` are its states and moves.
/// The options are themselves an [`Observer`], for the solver to attach to its search.
pub struct Options<'a, Algo, S, M> {
    algo: Option<Algo>,
    limits: Limits,
    observer: Option<Box<dyn Observer<S, M> + 'a>>,
}

impl<'a, Algo: Copy, S, M> Options<'a, Algo, S, M> {
    /// The solver's usual search, with no limits and no observer.
    pub fn new() -> Self {
        Self { algo: None, limits: Limits::NONE, observer: None }
    }

    /// Uses `algo`.
    #[must_use]
    pub fn algo(self, algo: Algo) -> Self {
        Self { algo: Some(algo), ..self }
    }

    /// Gives up at `limits`.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Shows `observer` every event, as [`Search::watch`](crate::Search::watch) does.
    #[must_use]
    pub fn watch(self, observer: impl FnMut(Event<'_, S, M>) + 'a) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// The algorithm, if one was chosen.
    pub fn chosen_algo(&self) -> Option<Algo> {
        self.algo
    }

    /// The limits.
    pub fn chosen_limits(&self) -> Limits {
        self.limits
    }
}

impl<Algo: Copy, S, M> Default for Options<'_, Algo, S, M> {
    fn default() -> Self {
        Self::new()
    }
}

/// Passes each event on to the observer, if there is one.
impl<Algo, S, M> Observer<S, M> for Options<'_, Algo, S, M> {
    fn observe(&mut self, event: Event<'_, S, M>) {
        if let Some(observer) = &mut self.observer {
            observer.observe(event);
        }
    }

    #[inline]
    fn is_watching(&self) -> bool {
        self.observer.is_some()
    }
}

impl<Algo: fmt::Debug, S, M> fmt::Debug for Options<'_, Algo, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("algo", &self.algo)
            .field("limits", &self.limits)
            .field("is_watching", &self.is_watching())
            .finish()
    }
}
