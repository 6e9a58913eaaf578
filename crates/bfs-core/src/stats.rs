//! Counts of work.

use std::ops::AddAssign;

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(crate) expanded: usize,
    pub(crate) stored: usize,
    pub(crate) largest_frontier: usize,
    pub(crate) pushed: usize,
}

impl Stats {
    /// How many times a state was taken from the frontier, stale entries aside.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// How many different states were remembered. For IDA*, the most that were held at once.
    pub fn stored(&self) -> usize {
        self.stored
    }

    /// The most entries that were waiting in the frontier when one was taken.
    pub fn largest_frontier(&self) -> usize {
        self.largest_frontier
    }

    /// How many entries joined the frontier, sources included. A state may join more than once.
    pub fn pushed(&self) -> usize {
        self.pushed
    }
}

/// Totals the work of several searches.
impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        self.expanded += other.expanded;
        self.stored += other.stored;
        self.pushed += other.pushed;
        self.largest_frontier = self.largest_frontier.max(other.largest_frontier);
    }
}
