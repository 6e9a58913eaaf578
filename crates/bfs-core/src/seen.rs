//! The "seen" of the textbook's loops: a store, which also keeps to the limits and tells the
//! observer what happens, so that the loops need not.

use std::marker::PhantomData;

use crate::monitor::Monitor;
use crate::store::{Insertion, Link, Store};
use crate::{Action, Cost, Limit, Observer, Visit};

pub(crate) struct Seen<'a, S, M, St: Store<S, M>, O> {
    pub(crate) store: &'a mut St,
    pub(crate) monitor: &'a mut Monitor<O>,
    /// The state whose moves are being tried. There is none while the sources are marked.
    parent: Option<St::Id>,
    /// How many states may be stored in all. It is 0 when the next ones would lie too deep.
    room: usize,
    /// The greatest depth that the limits allow.
    deepest: u32,
    types: PhantomData<(S, M)>,
}

impl<'a, S: Clone, M: Clone, St: Store<S, M>, O: Observer<S, M>> Seen<'a, S, M, St, O> {
    pub(crate) fn new(store: &'a mut St, monitor: &'a mut Monitor<O>) -> Self {
        monitor.refused_by = None;
        Self {
            parent: None,
            room: monitor.limits.most_stored(),
            deepest: monitor.limits.deepest().0,
            types: PhantomData,
            store,
            monitor,
        }
    }

    /// Marks a state at depth 0, and gives its id unless it was marked before.
    #[inline]
    pub(crate) fn mark_source(&mut self, source: S) -> Result<Option<St::Id>, Limit> {
        let id = self.mark_if_unseen(source, None, 0);
        self.within_limits().map(|()| id)
    }

    /// Marks `state` as reached by `link`, and gives its id. It does nothing if the state was seen.
    #[inline(always)]
    pub(crate) fn mark_if_unseen(
        &mut self,
        state: S,
        link: Link<St::Id, M>,
        depth: u32,
    ) -> Option<St::Id> {
        let step = self.step_to_report(&link);
        let (action, id) = match self.insert(state, link, depth.into())? {
            Ok(id) => (Action::Push, id),
            Err((id, _)) => (Action::Skip, id),
        };
        self.report(action, id, step, depth.into(), 0);
        (action == Action::Push).then_some(id)
    }

    /// Stores `state` if it is new, as the store's own `insert` does. `None` means that a limit
    /// keeps it out.
    #[inline(always)]
    pub(crate) fn insert(
        &mut self,
        state: S,
        link: Link<St::Id, M>,
        cost: Cost,
    ) -> Option<Insertion<St::Id, M>> {
        let has_room = self.monitor.stats.stored < self.room;
        if !has_room && self.monitor.is_watched() {
            self.report_refusal(&state, &link, cost);
        }
        let insertion = self.store.insert(state, link, has_room);
        match insertion {
            Some(Ok(_)) => self.monitor.stats.stored += 1,
            Some(Err(_)) => {}
            None => self.monitor.refuse(self.room),
        }
        insertion
    }

    /// Whether a stack that holds so many states may take another. If not, the search gives up.
    #[inline]
    pub(crate) fn has_room_on_stack(
        &mut self,
        held: usize,
        state: &S,
        link: &Link<St::Id, M>,
        cost: Cost,
    ) -> bool {
        if held >= self.room {
            self.report_refusal(state, link, cost);
            self.monitor.refuse(self.room);
        }
        self.within_limits().is_ok()
    }

    /// Counts and reports a pop at `depth` that leaves `waiting` others in the queue. It gives up if
    /// that is one pop too many, or if a limit has kept a state out.
    #[inline]
    pub(crate) fn note_pop(&mut self, id: St::Id, depth: u32, waiting: usize) -> Result<(), Limit> {
        self.note_pop_at_cost(id, depth.into(), 0, waiting)?;
        if depth >= self.deepest {
            self.room = 0;
        }
        Ok(())
    }

    /// [`Seen::note_pop`] for a state that was popped with a cost and an estimate.
    #[inline]
    pub(crate) fn note_pop_at_cost(
        &mut self,
        id: St::Id,
        cost: Cost,
        estimate: Cost,
        waiting: usize,
    ) -> Result<(), Limit> {
        self.within_limits()?;
        self.monitor.count_pop(waiting)?;
        self.parent = Some(id);
        self.monitor.report(Action::Pop, self.store.state(&id), (None, None), cost, estimate);
        Ok(())
    }

    /// A copy of the state, since the store changes while its moves are tried.
    #[inline]
    pub(crate) fn state(&self, id: St::Id) -> S {
        self.store.state(&id).clone()
    }

    /// The state that was just marked, with its parent and its depth.
    #[inline]
    pub(crate) fn describe<'b>(&'b self, id: &'b St::Id, depth: u32) -> Visit<'b, S> {
        let parent = self.parent.as_ref().map(|parent| self.store.state(parent));
        Visit { state: self.store.state(id), parent, depth: depth as usize }
    }

    #[inline]
    pub(crate) fn within_limits(&self) -> Result<(), Limit> {
        self.monitor.refused_by.map_or(Ok(()), Err)
    }

    /// The answer when the frontier has run out. It proves nothing if a state was kept out.
    pub(crate) fn no_path<T>(&self) -> Result<Option<T>, Limit> {
        self.within_limits()?;
        self.monitor.no_path()
    }

    /// A copy of the move for the observer, since the store takes the `link`.
    #[inline]
    pub(crate) fn step_to_report(&self, link: &Link<St::Id, M>) -> Option<M> {
        link.as_ref().filter(|_| self.monitor.is_watched()).map(|(_, step)| step.clone())
    }

    /// Reports where a move led. A source that is given twice is no move, and is not reported.
    #[inline(always)]
    pub(crate) fn report(
        &mut self,
        action: Action,
        id: St::Id,
        step: Option<M>,
        cost: Cost,
        estimate: Cost,
    ) {
        self.monitor.count_push(action);
        if self.monitor.is_watched() && (action != Action::Skip || self.parent.is_some()) {
            // With copies to point to, the compiler can keep the originals in registers.
            let (store, id, parent, step) = (&*self.store, id, self.parent, step);
            let origin = (parent.as_ref().map(|parent| store.state(parent)), step.as_ref());
            self.monitor.report(action, store.state(&id), origin, cost, estimate);
        }
    }

    /// Reports a state that the store may not hold, with the `link` that leads to it.
    #[inline]
    pub(crate) fn report_unstored(
        &mut self,
        action: Action,
        state: &S,
        link: &Link<St::Id, M>,
        cost: Cost,
    ) {
        self.monitor.count_push(action);
        if self.monitor.is_watched() {
            let store = &*self.store;
            let origin = link.as_ref().map(|(parent, step)| (store.state(parent), step)).unzip();
            self.monitor.report(action, state, origin, cost, 0);
        }
    }

    /// Reports a move to a state that is not stored, whether it is new or not.
    #[inline]
    pub(crate) fn prune(&mut self, state: &S, step: Option<&M>, depth: u32) {
        if self.monitor.is_watched() {
            let store = &*self.store;
            let action = if store.find(state).is_none() { Action::Prune } else { Action::Skip };
            let parent = self.parent.as_ref().map(|parent| store.state(parent));
            self.monitor.report(action, state, (parent, step), depth.into(), 0);
        }
    }

    /// Reports the first new state for which the limit on states leaves no room.
    #[cold]
    fn report_refusal(&mut self, state: &S, link: &Link<St::Id, M>, cost: Cost) {
        let is_full = self.room == self.monitor.limits.most_stored();
        if is_full && self.within_limits().is_ok() && self.store.find(state).is_none() {
            self.report_unstored(Action::Refuse, state, link, cost);
        }
    }
}
