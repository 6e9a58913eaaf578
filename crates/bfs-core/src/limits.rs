//! When a search gives up.

use std::fmt;

use crate::Cost;

/// Bounds on a search. A limit can stop a search, but never makes it return a longer path.
///
/// ```
/// use bfs_core::{Limit, Limits, Outcome, Search};
///
/// let mut evens = Search::from_fn(|&n: &u64, emit| emit((), n + 2)).limits(Limits::NONE.depth(50));
/// assert_eq!(evens.bfs([0], |&n| n == 7), Outcome::LimitReached(Limit::Depth));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) depth: usize,
    pub(crate) cost: Cost,
    pub(crate) states: usize,
    pub(crate) expansions: usize,
}

/// Stores number their states with 32 bits.
const MOST_STATES: usize = (1 << 31) - 1;

impl Limits {
    /// No bounds. An infinite space with no path is then searched until memory runs out.
    pub const NONE: Self =
        Self { depth: usize::MAX, cost: Cost::MAX, states: usize::MAX, expansions: usize::MAX };

    /// Stops when the search would have to go on from a state more than `moves` from a source.
    #[must_use]
    pub const fn depth(self, moves: usize) -> Self {
        Self { depth: moves, ..self }
    }

    /// Stops once every remaining path costs more than `cost`.
    #[must_use]
    pub const fn cost(self, cost: Cost) -> Self {
        Self { cost, ..self }
    }

    /// Stops rather than hold more than `count` states in the store, or on a depth-first stack.
    ///
    /// This bounds memory. IDA* holds few states however long it runs, and A* may reopen the same
    /// ones many times, so bound their time with [`Limits::expansions`].
    #[must_use]
    pub const fn states(self, count: usize) -> Self {
        Self { states: count, ..self }
    }

    /// Stops rather than expand states more than `count` times in all.
    #[must_use]
    pub const fn expansions(self, count: usize) -> Self {
        Self { expansions: count, ..self }
    }

    /// The bound set by [`Limits::depth`], if any.
    pub fn max_depth(self) -> Option<usize> {
        (self.depth != usize::MAX).then_some(self.depth)
    }

    /// The bound set by [`Limits::states`], if any.
    pub fn max_states(self) -> Option<usize> {
        (self.states != usize::MAX).then_some(self.states)
    }

    /// The bound set by [`Limits::expansions`], if any.
    pub fn max_expansions(self) -> Option<usize> {
        (self.expansions != usize::MAX).then_some(self.expansions)
    }

    pub(crate) fn most_stored(self) -> usize {
        self.states.min(MOST_STATES)
    }

    /// The most moves that a path without weights may have, and the limit that says so.
    #[inline]
    pub(crate) fn deepest(self) -> (u32, Limit) {
        let limit = if self.cost <= self.depth as Cost { Limit::Cost } else { Limit::Depth };
        (self.cost.min(self.depth as Cost).min(u32::MAX.into()) as u32, limit)
    }

    /// The limit, if any, that a state this far from the sources lies beyond.
    #[inline]
    pub(crate) fn passed(self, depth: u32, cost: Cost) -> Option<Limit> {
        if cost > self.cost {
            Some(Limit::Cost)
        } else {
            (depth as usize > self.depth).then_some(Limit::Depth)
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::NONE
    }
}

/// The reason a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::depth`].
    Depth,
    /// [`Limits::cost`].
    Cost,
    /// [`Limits::states`].
    States,
    /// Every remaining path costs more than a [`Cost`] can hold.
    Overflow,
    /// A bidirectional search was given a predecessor that has no such move.
    Mismatch,
    /// [`Limits::expansions`].
    Expansions,
    /// A solver whose states are strings has made as many bytes of them as it may.
    Bytes,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Depth => "the search reached its depth limit",
            Self::Cost => "the search reached its cost limit",
            Self::States => "the search reached its state limit",
            Self::Overflow => "the cost of a path overflowed",
            Self::Mismatch => "the predecessors do not match the successors",
            Self::Expansions => "the search reached its limit on expansions",
            Self::Bytes => "the search reached its limit on the bytes of long strings",
        })
    }
}

impl std::error::Error for Limit {}
