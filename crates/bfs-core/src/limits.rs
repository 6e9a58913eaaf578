//! When a search gives up.

use std::fmt;

use crate::{Cost, Engine};

/// Bounds on a search. A limit can stop a search, but never makes it return a longer path.
///
/// ```
/// use bfs_core::{Limit, Limits, Outcome, Search};
///
/// let mut evens = Search::from_fn(|&n: &u64, emit| emit((), n + 2)).limits(Limits::NONE.depth(50));
/// assert_eq!(evens.bfs([0], |&n| n == 7), Outcome::LimitReached(Limit::Depth));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub(crate) depth: usize,
    pub(crate) cost: Cost,
    pub(crate) states: usize,
    pub(crate) expansions: usize,
}

/// Stores number their states with 32 bits.
const MOST_STATES: usize = (1 << 31) - 1;

/// Under an inconsistent estimate, A* can expand a few states millions of times. So a limit on
/// states also allows only this many expansions for each.
const EXPANSIONS_PER_STATE: usize = 100;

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

    /// Stops rather than store more than `count` states. IDA* stores none and counts expansions.
    ///
    /// It bounds the work too: unless [`Limits::expansions`] is set, a search that reopens its
    /// states stops after 100 × `count` expansions.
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

    pub(crate) fn most_stored(self) -> usize {
        self.states.min(MOST_STATES)
    }

    /// The most moves that a path without weights may have, and the limit that says so.
    #[inline]
    pub(crate) fn deepest(self) -> (u32, Limit) {
        let limit = if self.cost <= self.depth as Cost { Limit::Cost } else { Limit::Depth };
        (self.cost.min(self.depth as Cost).min(u32::MAX.into()) as u32, limit)
    }

    /// How many expansions are allowed, and the limit that says so.
    pub(crate) fn most_expanded(self, engine: Engine) -> (usize, Limit) {
        match engine {
            Engine::IdaStar | Engine::IterativeDeepening if self.states < self.expansions => {
                (self.states, Limit::States)
            }
            _ if self.expansions != usize::MAX => (self.expansions, Limit::Expansions),
            _ => (self.states.saturating_mul(EXPANSIONS_PER_STATE), Limit::States),
        }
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

/// Only the bounds that are set.
impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let set = |count: usize| (count != usize::MAX).then_some(count as Cost);
        let cost = (self.cost != Cost::MAX).then_some(self.cost);
        let bounds = [set(self.depth), cost, set(self.states), set(self.expansions)];
        let mut limits = f.debug_struct("Limits");
        for (name, bound) in ["depth", "cost", "states", "expansions"].iter().zip(bounds) {
            if let Some(bound) = bound {
                limits.field(name, &bound);
            }
        }
        limits.finish()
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
        })
    }
}

impl std::error::Error for Limit {}
