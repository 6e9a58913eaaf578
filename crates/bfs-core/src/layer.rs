//! One run of the queue: the states at one depth of a breadth-first search.

use crate::store::Store;

/// States in the order found, as far as the one that ends the search.
pub(crate) struct Layer<Id> {
    /// `len` states, and then spare room.
    ids: Vec<Id>,
    len: usize,
    /// The place of the first goal, or else of the first state that the limits refuse.
    end: usize,
    has_goal: bool,
}

impl<Id: Copy> Layer<Id> {
    pub(crate) fn new() -> Self {
        Self { ids: Vec::new(), len: 0, end: 0, has_goal: false }
    }

    /// Starts again, with so many states `allowed`.
    #[inline(always)]
    pub(crate) fn clear(&mut self, allowed: usize) {
        (self.len, self.end, self.has_goal) = (0, allowed, false);
    }

    /// Stores and adds `state`, if it is new.
    ///
    /// A processor cannot guess which states are new, and one wrong guess takes longer than all of
    /// this. So every state is written down, and only a new one is counted.
    #[inline(always)]
    pub(crate) fn offer<S, M, St: Store<S, M, Id = Id>>(
        &mut self,
        store: &mut St,
        state: S,
        link: Option<(Id, M)>,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) {
        // One state can have millions of moves, and a limit on memory must hold among them too.
        if St::GROWS && self.ends_the_search() {
            return;
        }
        let (id, is_new) = store.mark(state, link);
        match self.ids.get_mut(self.len) {
            Some(spare) => *spare = id,
            None => self.grow(id),
        }
        self.len += usize::from(is_new);

        // For the same reason a dense search tests its newest state, even if it has done so before.
        let Some(newest) = self.ids.get(self.len.wrapping_sub(1)) else { return };
        if (is_new || !St::GROWS) && is_goal(store.state(newest)) && self.len <= self.end {
            (self.end, self.has_goal) = (self.len - 1, true);
        }
    }

    #[cold]
    fn grow(&mut self, id: Id) {
        self.ids.resize(self.len + 64, id);
    }

    /// Whether it has met a goal or a limit.
    #[inline(always)]
    pub(crate) fn ends_the_search(&self) -> bool {
        self.len > self.end
    }

    #[inline(always)]
    pub(crate) fn goal(&self) -> Option<Id> {
        self.has_goal.then(|| self.ids[self.end])
    }

    /// The states that count: none after a goal, and none beyond a limit.
    #[inline(always)]
    pub(crate) fn ids(&self) -> &[Id] {
        self.ids.get(..self.len.min(self.end + usize::from(self.has_goal))).unwrap_or_default()
    }

    /// The number of [`Layer::ids`], while the search goes on.
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }
}
