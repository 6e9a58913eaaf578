//! The bookkeeping that all engines share, kept out of their loops: counters, limits and events.

use std::ops::AddAssign;

use crate::{Action, Cost, Engine, Event, Limit, Limits, Observer, Side};

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(crate) expanded: usize,
    pub(crate) stored: usize,
    pub(crate) largest_frontier: usize,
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
}

/// Totals the work of several searches.
impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        self.expanded += other.expanded;
        self.stored += other.stored;
        self.largest_frontier = self.largest_frontier.max(other.largest_frontier);
    }
}

/// Stores number their states with 32 bits.
const MOST_STATES: usize = (1 << 31) - 1;

pub(crate) struct Monitor<O> {
    pub(crate) limits: Limits,
    pub(crate) stats: Stats,
    pub(crate) engine: Engine,
    pub(crate) side: Side,
    observer: O,
}

impl<O> Monitor<O> {
    pub(crate) fn new(limits: Limits, observer: O) -> Self {
        Self { limits, stats: Stats::default(), engine: Engine::Bfs, side: Side::Forward, observer }
    }

    pub(crate) fn begin(&mut self, engine: Engine) {
        self.stats = Stats::default();
        self.engine = engine;
        self.side = Side::Forward;
    }

    /// Counts a newly stored state, unless it is one too many.
    #[inline(always)]
    pub(crate) fn admit(&mut self) -> Result<(), Limit> {
        if self.room() == 0 {
            return Err(Limit::States);
        }
        self.stats.stored += 1;
        Ok(())
    }

    /// How many more states may be stored.
    #[inline(always)]
    pub(crate) fn room(&self) -> usize {
        self.limits.states.min(MOST_STATES) - self.stats.stored
    }

    /// [`Monitor::room`] for states that lie `depth` moves from the sources.
    #[inline(always)]
    pub(crate) fn room_at(&self, depth: usize) -> usize {
        match self.limits.passed(depth, depth as Cost) {
            Some(_) => 0,
            None => self.room(),
        }
    }

    /// The limit that leaves no more room at `depth`.
    pub(crate) fn limit_at(&self, depth: usize) -> Limit {
        self.limits.passed(depth, depth as Cost).unwrap_or(Limit::States)
    }

    #[inline(always)]
    pub(crate) fn report_pushes<'a, S: 'a>(
        &mut self,
        states: impl Iterator<Item = &'a S>,
        depth: usize,
    ) where
        O: Observer<S>,
    {
        states.for_each(|state| self.report(Action::Push, state, depth as Cost, 0));
    }

    /// Counts and reports a pop that leaves `waiting` entries in the frontier.
    #[inline(always)]
    pub(crate) fn pop<S>(&mut self, state: &S, cost: Cost, estimate: Cost, waiting: usize)
    where
        O: Observer<S>,
    {
        self.stats.expanded += 1;
        self.stats.largest_frontier = self.stats.largest_frontier.max(waiting + 1);
        self.report(Action::Pop, state, cost, estimate);
    }

    #[inline(always)]
    pub(crate) fn report<S>(&mut self, action: Action, state: &S, cost: Cost, estimate: Cost)
    where
        O: Observer<S>,
    {
        let Self { engine, side, .. } = *self;
        self.observer.observe(Event { engine, side, action, state, cost, estimate });
    }
}
