//! What the engines ask of a store.

/// A memory of states `S` and the moves `M` that reached them. It changes a search's time and
/// memory, never its answer.
///
/// | Made by | Needs | Memory |
/// |---|---|---|
/// | [`Search::new`](crate::Search::new) | `Hash + Eq` | The state, its move and 11 to 17 bytes, for each state seen |
/// | [`Search::dense`](crate::Search::dense) | A number for each state | A parent and a move, for each state that exists |
/// | [`Search::dense_with_undo`](crate::Search::dense_with_undo) | Also a way to take a move back | Only the move |
/// | [`Search::on_grid`](crate::Search::on_grid) | Cells as states | One byte a cell |
///
/// It cannot be implemented elsewhere, and its operations are the engines' own.
pub trait Store<S, M>: Operations<S, M> {}

impl<S, M, T: Operations<S, M>> Store<S, M> for T {}

/// The parent of a state and the move from there. A source has none.
pub type Link<Id, M> = Option<(Id, M)>;

/// The id of a new state, or that of a known one with the link that was offered for it.
pub type Insertion<Id, M> = Result<Id, (Id, Link<Id, M>)>;

pub trait Operations<S, M>: Clone {
    /// A cheap handle on a stored state. Frontiers hold these.
    type Id: Copy;

    /// Stores `state` if it is new, and says whether it was. `None` means that it is new, and
    /// that there is no room for it.
    fn insert(
        &mut self,
        state: S,
        link: Link<Self::Id, M>,
        has_room: bool,
    ) -> Option<Insertion<Self::Id, M>>;

    /// The id that `state` was given, if `earlier` states were stored before it.
    fn id_of(state: &S, earlier: usize) -> Self::Id;

    fn find(&self, state: &S) -> Option<Self::Id>;

    fn state<'a>(&'a self, id: &'a Self::Id) -> &'a S;

    fn link(&self, id: Self::Id) -> Link<Self::Id, M>;

    /// Records a better way to a stored state.
    fn relink(&mut self, id: Self::Id, link: Link<Self::Id, M>);

    /// A small number that no other stored state has, for keeping a `PerState` about them.
    fn index(&self, id: Self::Id) -> usize;

    /// A bound on `index`.
    fn len(&self) -> usize;

    /// Forgets every state, in time that grows with their number.
    fn clear(&mut self);
}
