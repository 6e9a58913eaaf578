//! The back run of the queue: the layer that a breadth-first search is finding.

/// States in the order found, as far as the one that ends the search.
pub(crate) struct Layer<Id> {
    ids: Vec<Id>,
    /// The place of the first goal, or else of the first state that there is no room for.
    end: usize,
    has_goal: bool,
}

impl<Id: Copy> Layer<Id> {
    pub(crate) fn new() -> Self {
        Self { ids: Vec::new(), end: 0, has_goal: false }
    }

    /// Hands the states over to `front`, and starts again with `room` for so many.
    #[inline(always)]
    pub(crate) fn advance(&mut self, front: &mut Vec<Id>, room: usize) {
        std::mem::swap(front, &mut self.ids);
        self.ids.clear();
        (self.end, self.has_goal) = (room, false);
    }

    /// Adds a state if it `is_new`.
    ///
    /// A processor cannot guess which states are new, and one wrong guess takes longer than all of
    /// this. So every state is added, and a known one is taken off again.
    #[inline(always)]
    pub(crate) fn offer(&mut self, is_goal: bool, (id, is_new): (Id, bool)) {
        let len = self.ids.len();
        if is_goal && is_new && len < self.end {
            (self.end, self.has_goal) = (len, true);
        }
        self.ids.push(id);
        self.ids.truncate(len + usize::from(is_new));
    }

    /// Whether it has met a goal or run out of room.
    #[inline(always)]
    pub(crate) fn ends_the_search(&self) -> bool {
        self.ids.len() > self.end
    }

    #[inline(always)]
    pub(crate) fn goal(&self) -> Option<Id> {
        self.has_goal.then(|| self.ids[self.end])
    }

    /// The states that count: none after a goal, and none without room.
    #[inline(always)]
    pub(crate) fn ids(&self) -> &[Id] {
        &self.ids[..self.ids.len().min(self.end + usize::from(self.has_goal))]
    }

    /// The number of [`Layer::ids`], while the search goes on.
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.ids.len()
    }
}
