//! What one side of a bidirectional search knows.

use std::collections::VecDeque;

use crate::monitor::Monitor;
use crate::seen::Seen;
use crate::store::{PerState, Store};
use crate::{Limit, Observer, Side, Space};

/// Between turns, it has every state within `depth` moves, and its queue holds those at `depth`.
pub(super) struct Half<'a, P: Space, St: Store<P::State, P::Move>> {
    pub(super) space: &'a P,
    pub(super) side: Side,
    pub(super) store: &'a mut St,
    pub(super) depths: PerState<u32>,
    pub(super) queue: VecDeque<St::Id>,
    pub(super) depth: u32,
}

impl<'a, P: Space, St: Store<P::State, P::Move>> Half<'a, P, St> {
    /// A side that holds its `ends`, at depth 0.
    pub(super) fn new<O: Observer<P::State, P::Move>>(
        space: &'a P,
        side: Side,
        store: &'a mut St,
        ends: impl IntoIterator<Item = P::State>,
        monitor: &mut Monitor<O>,
    ) -> Result<Self, Limit> {
        monitor.side = side;
        let (mut seen, mut queue) = (Seen::new(&mut *store, monitor), VecDeque::new());
        for end in ends {
            queue.extend(seen.mark_source(end)?);
        }
        let mut depths = PerState::new();
        depths.reserve(store.len());
        Ok(Self { space, side, store, depths, queue, depth: 0 })
    }

    /// The smaller side takes the next turn.
    pub(super) fn size(&self) -> (usize, u32) {
        (self.queue.len(), self.depth)
    }

    #[inline(always)]
    pub(super) fn depth_of(&self, state: &P::State) -> Option<u32> {
        self.store.find(state).map(|id| self.depths.get(self.store.index(id)))
    }
}
