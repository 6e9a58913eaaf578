//! Where a search remembers the states it has seen, and how it reached each.
//!
//! | Store | Needs | Memory |
//! |---|---|---|
//! | [`Hashed`], the default | `Hash + Eq` | The state, its move and 11 to 17 bytes, for each state seen |
//! | [`dense()`] | A number for each state | A parent and a move, for each state that exists |
//! | [`dense_with_undo`] | Also a way to take a move back | Only the move, often one byte |
//!
//! A store changes time and memory, never the answer. [`Search::dense`](crate::Search::dense) and
//! [`Search::dense_with_undo`](crate::Search::dense_with_undo) attach the last two, and check their numbers.

mod checked;
mod costs;
mod dense;
mod hashed;
mod places;
mod table;

pub(crate) use costs::Costs;
pub(crate) use dense::Dense;
pub use dense::{dense, dense_with_undo};
pub use hashed::Hashed;
pub(crate) use places::Places;
pub(crate) use sealed::{Insertion, Link};
pub(crate) use table::Table;

/// A memory of states `S` and the moves `M` that reached them.
///
/// It cannot be implemented elsewhere, and its operations are the engines' own: they are no part
/// of this crate's interface.
pub trait Store<S, M>: sealed::Operations<S, M> {}

impl<S, M, T: sealed::Operations<S, M>> Store<S, M> for T {}

mod sealed {
    /// The parent of a state and the move from there. A source has none.
    pub type Link<Id, M> = Option<(Id, M)>;

    /// The id of a new state, or that of a known one with the link that was offered for it.
    pub type Insertion<Id, M> = Result<Id, (Id, Link<Id, M>)>;

    pub trait Operations<S, M> {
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

        /// Whether [`Operations::insert`] would store `state`.
        fn is_unseen(&self, state: &S) -> bool;

        /// The id that `state` was given, if `earlier` states were stored before it.
        fn id_of(state: &S, earlier: usize) -> Self::Id;

        fn find(&self, state: &S) -> Option<Self::Id>;

        fn state<'a>(&'a self, id: &'a Self::Id) -> &'a S;

        fn link(&self, id: Self::Id) -> Link<Self::Id, M>;

        /// Records a better way to a stored state.
        fn relink(&mut self, id: Self::Id, link: Link<Self::Id, M>);

        /// A small number that no other stored state has, for keeping a `Table` about them.
        fn index(&self, id: Self::Id) -> usize;

        /// A bound on `index`.
        fn len(&self) -> usize;

        /// Forgets every state, in time that grows with their number.
        fn clear(&mut self);
    }
}
