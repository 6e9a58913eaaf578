//! Relaxation, which the engines with weights share: keep the cheapest known way to each state.
//!
//! With weights, the first way to reach a state need not be the cheapest. So "if unseen" becomes
//! "if unseen, or cheaper than before". A frontier is not searched for the old entry. The state is
//! simply pushed again, and the old entry is dropped as *stale* when its turn comes.

use crate::monitor::Monitor;
use crate::seen::Seen;
use crate::store::{Costs, Store};
use crate::{Action, Cost, Engine, Limit, Observer};

/// What a frontier holds: a state's id, with the cost and the number of moves of one way to it.
#[derive(Clone, Copy)]
pub(crate) struct Entry<Id> {
    pub(crate) id: Id,
    pub(crate) cost: Cost,
    depth: u32,
}

/// The states that have been seen, and the least cost known for each.
pub(crate) struct BestCosts<'a, S, M, St: Store<S, M>, O> {
    seen: Seen<'a, S, M, St, O>,
    costs: &'a mut Costs,
    /// The move that was tried last, until it is reported.
    step: Option<M>,
    /// The known state that the last move led to, if it was just as cheap as the best way there.
    pub(crate) tie: Option<St::Id>,
    /// Greedy search promises no cheapest path, so it keeps the first way to each state.
    keeps_first_way: bool,
}

impl<'a, S: Clone, M: Clone, St: Store<S, M>, O: Observer<S, M>> BestCosts<'a, S, M, St, O> {
    pub(crate) fn new(
        store: &'a mut St,
        costs: &'a mut Costs,
        monitor: &'a mut Monitor<O>,
    ) -> Self {
        costs.reserve(store.len());
        let keeps_first_way = monitor.engine == Engine::Greedy;
        Self { seen: Seen::new(store, monitor), costs, step: None, tie: None, keeps_first_way }
    }

    /// Tries the move `step` from `parent` to `next`. If that is the cheapest way to `next` so far,
    /// it is recorded, and the result is the entry to push.
    #[inline(always)]
    pub(crate) fn relax(
        &mut self,
        parent: Entry<St::Id>,
        step: M,
        next: S,
        weight: Cost,
    ) -> Option<Entry<St::Id>> {
        let cost = self.seen.monitor.add(parent.cost, weight)?;
        let link = Some((parent.id, step));
        self.step = self.seen.step_to_report(&link);
        let id = match self.seen.insert(next, link, cost)? {
            Ok(unseen) => unseen,
            Err((known, link)) if cost < self.cost_of(known) && !self.keeps_first_way => {
                self.seen.store.relink(known, link);
                known
            }
            Err((known, _)) => {
                self.tie = (cost == self.cost_of(known)).then_some(known);
                self.seen.report(Action::Skip, known, self.step.take(), cost, 0);
                return None;
            }
        };
        self.costs.set(self.seen.store.index(id), cost);
        Some(Entry { id, cost, depth: parent.depth + 1 })
    }

    /// The entry to push for `source`, unless it was given before.
    pub(crate) fn start_at(&mut self, source: S) -> Result<Option<Entry<St::Id>>, Limit> {
        let Some(Ok(id)) = self.seen.insert(source, None, 0) else { return self.seen.no_path() };
        self.costs.set(self.seen.store.index(id), 0);
        Ok(Some(Entry { id, cost: 0, depth: 0 }))
    }

    /// Whether a cheaper way to the state has been found since `entry` was pushed.
    #[inline]
    pub(crate) fn is_stale(&mut self, entry: Entry<St::Id>, estimate: Cost) -> bool {
        let is_stale = entry.cost > self.cost_of(entry.id);
        if is_stale {
            let state = self.seen.store.state(&entry.id);
            self.seen.monitor.report(Action::Stale, state, (None, None), entry.cost, estimate);
        }
        is_stale
    }

    /// The state of an `entry` that was popped, with `waiting` others left in the frontier.
    #[inline]
    pub(crate) fn expand(
        &mut self,
        entry: Entry<St::Id>,
        estimate: Cost,
        waiting: usize,
    ) -> Result<S, Limit> {
        self.seen.within_limits()?;
        let total = entry.cost.saturating_add(estimate);
        self.seen.monitor.limits.passed(entry.depth, total).map_or(Ok(()), Err)?;
        self.seen.note_pop_at_cost(entry.id, entry.cost, estimate, waiting)?;
        Ok(self.seen.state(entry.id))
    }

    #[inline]
    pub(crate) fn state<'b>(&'b self, entry: &'b Entry<St::Id>) -> &'b S {
        self.seen.store.state(&entry.id)
    }

    #[inline]
    pub(crate) fn report(&mut self, push: Action, entry: Entry<St::Id>, estimate: Cost) {
        self.seen.report(push, entry.id, self.step.take(), entry.cost, estimate);
    }

    #[inline]
    pub(crate) fn index(&self, entry: Entry<St::Id>) -> usize {
        self.seen.store.index(entry.id)
    }

    pub(crate) fn no_path<T>(&self) -> Result<Option<T>, Limit> {
        self.seen.no_path()
    }

    #[inline]
    fn cost_of(&self, id: St::Id) -> Cost {
        self.costs.get(self.seen.store.index(id))
    }
}
