//! A limit on states does not bound memory or time when one state can be a megabyte long.
//! So the bytes of long strings are counted as they are made, duplicates included.

use std::cell::Cell;

use bfs_core::{Action, Limit, Limits, Outcome};

/// A string of up to this many bytes lives inside its state, and costs nothing extra.
pub(crate) const INLINE: usize = 32;

/// The state limit that keeps a search under 2 GiB.
pub(crate) const MAX_STATES: usize = 8_000_000;
const BYTES_PER_STATE: usize = 100;

pub(crate) struct Allowance {
    /// `None` once a string has been refused.
    bytes_left: Cell<Option<usize>>,
    bytes: usize,
}

impl Allowance {
    pub(crate) fn under(limits: Limits) -> Self {
        let states = limits.max_states().unwrap_or(usize::MAX).max(MAX_STATES);
        let bytes = states.saturating_mul(BYTES_PER_STATE);
        Self { bytes_left: Cell::new(Some(bytes)), bytes }
    }

    /// Whether a string of `length` bytes may be made. After one refusal none may, since a search
    /// with some moves left out could find a path that is not the shortest.
    #[inline]
    pub(crate) fn spend(&self, length: usize) -> bool {
        if length > INLINE {
            self.bytes_left.set(self.bytes_left.get().and_then(|left| left.checked_sub(length)));
        }
        self.bytes_left.get().is_some()
    }

    /// Once the two sides meet, nothing more is stored. Putting the path together starts afresh.
    #[inline]
    pub(crate) fn notice(&self, action: Action) {
        if action == Action::Meet {
            self.bytes_left.set(Some(self.bytes));
        }
    }

    /// A search that found nothing after a refusal has proved nothing.
    pub(crate) fn judge<T>(&self, outcome: Outcome<T>) -> Outcome<T> {
        match (outcome, self.bytes_left.get()) {
            (outcome @ Outcome::Found(_), _) | (outcome, Some(_)) => outcome,
            (_, None) => Outcome::LimitReached(Limit::States),
        }
    }
}
