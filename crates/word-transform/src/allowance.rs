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
    /// Whether the two sides met before any refusal. Putting the path together then costs nothing.
    met: Cell<bool>,
}

impl Allowance {
    pub(crate) fn under(limits: Limits) -> Self {
        let states = limits.max_states().unwrap_or(usize::MAX).max(MAX_STATES);
        Self {
            bytes_left: Cell::new(Some(states.saturating_mul(BYTES_PER_STATE))),
            met: Cell::new(false),
        }
    }

    /// Whether a string of `length` bytes may be made. After one refusal none may, since a search
    /// with some moves left out could find a path that is not the shortest.
    #[inline]
    pub(crate) fn spend(&self, length: usize) -> bool {
        if length > INLINE && !self.met.get() {
            self.bytes_left.set(self.bytes_left.get().and_then(|left| left.checked_sub(length)));
        }
        self.bytes_left.get().is_some()
    }

    #[inline]
    pub(crate) fn notice(&self, action: Action) {
        self.met.set(self.met.get() || action == Action::Meet);
    }

    /// A search that ran dry after a refusal has proved nothing.
    pub(crate) fn judge<T>(&self, outcome: Outcome<T>) -> Outcome<T> {
        match (outcome, self.bytes_left.get()) {
            (Outcome::Unreachable, None) => Outcome::LimitReached(Limit::States),
            (outcome, _) => outcome,
        }
    }
}
