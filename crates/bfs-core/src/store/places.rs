//! A list of stored states that also knows each one's place in it.

use super::operations::Store;
use super::per_state::PerState;

pub(crate) struct Places<Id> {
    ids: Vec<Id>,
    /// Each state's place plus 1, or 0 if it is stored but not listed.
    places: PerState<u32>,
}

impl<Id: Copy> Places<Id> {
    pub(crate) fn new<S, M>(store: &impl Store<S, M, Id = Id>, ids: Vec<Id>) -> Self {
        let mut places = PerState::new();
        places.reserve(store.len());
        ids.iter().zip(1..).for_each(|(&id, number)| places.set(store.index(id), number));
        Self { ids, places }
    }

    pub(crate) fn ids(&self) -> &[Id] {
        &self.ids
    }

    #[inline]
    pub(crate) fn place_of<S, M>(
        &self,
        store: &impl Store<S, M, Id = Id>,
        id: Id,
    ) -> Option<usize> {
        (self.places.get(store.index(id)) as usize).checked_sub(1)
    }

    pub(crate) fn find<S, M>(&self, store: &impl Store<S, M, Id = Id>, state: &S) -> Option<usize> {
        self.place_of(store, store.find(state)?)
    }
}
