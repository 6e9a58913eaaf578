//! Dense stores whose numbering is checked. If two states shared a number, the search would take
//! the second for seen, and could miss the only path.

use std::cell::RefCell;

use super::{dense, dense_with_undo, Store};
use crate::{Search, Space};

impl<P: Space, St, O> Search<P, St, O>
where
    P::State: Copy + PartialEq,
{
    /// Remembers states in an array, which is much faster than hashing them. `index` gives each of
    /// the `len` states a number of its own in `0..len`.
    ///
    /// # Panics
    /// A search panics at a number that is not below `len`. In a debug build, it also panics when
    /// two states have the same number.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut clock = Search::from_fn(|&hour: &usize, emit| emit((), (hour + 5) % 12)).dense(12, |&hour| hour);
    /// assert_eq!(clock.bfs([0], |&hour| hour == 3).found().unwrap().states(), [0, 5, 10, 3]);
    /// ```
    pub fn dense(
        self,
        len: usize,
        index: impl Fn(&P::State) -> usize + Clone,
    ) -> Search<P, impl Store<P::State, P::Move> + Clone, O> {
        self.store(dense(len, checked(len, index)))
    }

    /// [`Search::dense`] in less memory, for spaces where `undo(state, move)` is the state that the
    /// move came from.
    ///
    /// # Panics
    /// As [`Search::dense`]. In a debug build, also at the first move that `undo` gets wrong.
    pub fn dense_with_undo(
        self,
        len: usize,
        index: impl Fn(&P::State) -> usize + Clone,
        undo: impl Fn(&P::State, &P::Move) -> P::State + Clone,
    ) -> Search<P, impl Store<P::State, P::Move> + Clone, O> {
        self.store(dense_with_undo(len, checked(len, index), undo))
    }
}

/// The same `index`, which in a debug build remembers the first state to be given each number.
fn checked<S: Copy + PartialEq>(
    len: usize,
    index: impl Fn(&S) -> usize + Clone,
) -> impl Fn(&S) -> usize + Clone {
    let owners = RefCell::new(vec![None; if cfg!(debug_assertions) { len } else { 0 }]);
    move |state| {
        let number = index(state);
        if cfg!(debug_assertions) && number < len {
            let owner = *owners.borrow_mut()[number].get_or_insert(*state);
            assert!(owner == *state, "two different states have the same dense index, {}", number);
        }
        number
    }
}
