//! The bookkeeping that all engines share, kept out of their loops: counters, limits and events.

use crate::frontier::Node;
use crate::{Action, Cost, Engine, Event, Limit, Limits, Observer, Side, Stats};

pub(crate) struct Monitor<O> {
    pub(crate) limits: Limits,
    pub(crate) stats: Stats,
    pub(crate) side: Side,
    pub(crate) engine: Engine,
    /// The limit that has kept a state out. The search then gives up at its next step.
    pub(crate) refused_by: Option<Limit>,
    /// Whether a move was left out because its cost was too large to count.
    overflowed: bool,
    observer: O,
}

impl<O> Monitor<O> {
    pub(crate) fn new(limits: Limits, observer: O) -> Self {
        Self {
            limits,
            stats: Stats::default(),
            side: Side::Forward,
            engine: Engine::Bfs,
            refused_by: None,
            overflowed: false,
            observer,
        }
    }

    pub(crate) fn begin(&mut self, engine: Engine) {
        (self.engine, self.side) = (engine, Side::Forward);
        (self.stats, self.overflowed) = (Stats::default(), false);
    }

    /// Counts a pop that leaves `waiting` entries in the frontier, unless it is one too many.
    #[inline]
    pub(crate) fn count_pop(&mut self, waiting: usize) -> Result<(), Limit> {
        if self.stats.expanded >= self.limits.expansions {
            return Err(Limit::Expansions);
        }
        self.stats.expanded += 1;
        self.stats.largest_frontier = self.stats.largest_frontier.max(waiting + 1);
        Ok(())
    }

    /// Notes that a new state found no `room`. If that is less than the limit on states allows, the
    /// state lay too deep.
    #[cold]
    #[inline(never)]
    pub(crate) fn refuse(&mut self, room: usize) {
        let is_too_deep = room < self.limits.most_stored();
        self.refused_by = Some(if is_too_deep { self.limits.deepest().1 } else { Limit::States });
    }

    /// Counts `action` if it is a push.
    #[inline]
    pub(crate) fn count_push(&mut self, action: Action) {
        self.stats.pushed += usize::from(matches!(action, Action::Push | Action::PushFront));
    }

    /// The sum, unless it overflows.
    #[inline]
    pub(crate) fn add(&mut self, cost: Cost, weight: Cost) -> Option<Cost> {
        let sum = cost.checked_add(weight);
        if sum.is_none() {
            self.overflowed = true;
        }
        sum
    }

    /// The answer when the frontier has run out. It proves nothing if a move was left out.
    pub(crate) fn no_path<T>(&self) -> Result<Option<T>, Limit> {
        if self.overflowed {
            Err(Limit::Overflow)
        } else {
            Ok(None)
        }
    }

    #[inline]
    pub(crate) fn is_watched<S, M>(&self) -> bool
    where
        O: Observer<S, M>,
    {
        self.observer.is_watching()
    }

    #[inline]
    pub(crate) fn report<S, M>(
        &mut self,
        action: Action,
        state: &S,
        (parent, step): (Option<&S>, Option<&M>),
        cost: Cost,
        estimate: Cost,
    ) where
        O: Observer<S, M>,
    {
        if self.observer.is_watching() {
            let Self { engine, side, stats, .. } = *self;
            let event = Event { engine, side, action, state, parent, step, cost, estimate, stats };
            self.observer.observe(event);
        }
    }

    /// [`Monitor::report`] for the engines that have no store.
    #[inline]
    pub(crate) fn report_node<S, M>(
        &mut self,
        action: Action,
        node: &Node<S, M>,
        parent: Option<&Node<S, M>>,
    ) where
        O: Observer<S, M>,
    {
        self.count_push(action);
        let origin = (parent.map(|parent| &parent.state), parent.and(node.step.as_ref()));
        self.report(action, &node.state, origin, node.cost, node.estimate);
    }

    /// Counts and reports the pop of a `node`. What such an engine holds is its path and its stack.
    #[inline]
    pub(crate) fn expand_node<S, M>(
        &mut self,
        node: &Node<S, M>,
        waiting: usize,
    ) -> Result<(), Limit>
    where
        O: Observer<S, M>,
    {
        let held = node.depth + 1 + waiting;
        if held > self.limits.states {
            return Err(Limit::States);
        }
        self.count_pop(waiting)?;
        self.stats.stored = self.stats.stored.max(held);
        self.report_node(Action::Pop, node, None);
        Ok(())
    }
}
