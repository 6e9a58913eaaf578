//! When states can be numbered, the store is an array and a look-up is one read.

use std::mem::{replace, swap};

use super::sealed::{Insertion, Link, Operations};
use super::Store;

/// A store for `len` states, to which `index` gives different numbers in `0..len`. It is allocated
/// once, in full.
///
/// ```
/// use bfs_core::{store, Search};
///
/// let clock = |&hour: &usize, emit: &mut dyn FnMut(usize, usize)| {
///     [5, 7].into_iter().for_each(|jump| emit(jump, (hour + jump) % 12));
/// };
/// let store = store::dense(12, |&hour: &usize| hour);
/// let path = Search::from_fn(clock).store(store).bfs([0], |&hour| hour == 3).found().unwrap();
/// assert_eq!(path.states(), [0, 5, 10, 3]);
/// ```
///
/// # Panics
/// A search panics if `index` gives a state a number that is not below `len`.
pub fn dense<S: Copy, M: Clone>(
    len: usize,
    index: impl Fn(&S) -> usize + Clone,
) -> impl Store<S, M> + Clone {
    Dense::of(len, Slot::Unseen, index, Parents)
}

/// A smaller [`dense`] store, for spaces where `undo(state, move)` is the state that the move came from.
pub fn dense_with_undo<S: Copy, M: Clone>(
    len: usize,
    index: impl Fn(&S) -> usize + Clone,
    undo: impl Fn(&S, &M) -> S + Clone,
) -> impl Store<S, M> + Clone {
    Dense::of(len, Slot::Unseen, index, Undo(undo))
}

#[derive(Clone)]
pub(crate) struct Dense<Crumb, Index, T> {
    slots: Vec<Slot<Crumb>>,
    /// The slots to reset, for as long as they number at most `1 / SPARSE` of them all.
    touched: Vec<usize>,
    is_sparse: bool,
    index: Index,
    trail: T,
}

#[derive(Clone)]
enum Slot<Crumb> {
    Unseen,
    /// Never to be entered, in this run or any other.
    Closed,
    Source,
    Reached(Crumb),
}

impl<Crumb> Slot<Crumb> {
    #[inline(always)]
    fn of<S, M, T: Trail<S, M, Crumb = Crumb>>(link: Link<S, M>) -> Self {
        link.map_or(Self::Source, |(parent, step)| Self::Reached(T::crumb(parent, step)))
    }

    #[inline(always)]
    fn blank(is_open: bool) -> Self {
        if is_open {
            Self::Unseen
        } else {
            Self::Closed
        }
    }

    #[inline(always)]
    fn reset(&mut self) {
        *self = Self::blank(!matches!(self, Self::Closed));
    }
}

const SPARSE: usize = 128;

impl<M: Clone, Index, F> Dense<M, Index, Undo<F>> {
    /// Like [`dense_with_undo`], but no state can be entered until it is opened.
    pub(crate) fn closed(len: usize, index: Index, undo: F) -> Self {
        Self::of(len, Slot::Closed, index, Undo(undo))
    }

    /// Says of each state, from number `first` on, whether it `is_open`.
    #[inline]
    pub(crate) fn open(&mut self, first: usize, is_open: impl Iterator<Item = bool>) {
        let slots = self.slots[first..].iter_mut();
        slots.zip(is_open).for_each(|(slot, is_open)| *slot = Slot::blank(is_open));
    }
}

impl<Crumb, Index, T> Dense<Crumb, Index, T> {
    fn of(len: usize, slot: Slot<Crumb>, index: Index, trail: T) -> Self
    where
        Crumb: Clone,
    {
        Self { slots: vec![slot; len], touched: Vec::new(), is_sparse: true, index, trail }
    }

    #[inline(always)]
    fn touch(&mut self, index: usize) {
        if self.is_sparse {
            self.touched.push(index);
            self.is_sparse = self.touched.len() <= self.slots.len() / SPARSE;
        }
    }
}

impl<S: Copy, M, Index, T> Operations<S, M> for Dense<T::Crumb, Index, T>
where
    Index: Fn(&S) -> usize,
    T: Trail<S, M>,
{
    type Id = S;
    const GROWS: bool = false;

    #[inline(always)]
    fn insert(&mut self, state: S, link: Link<S, M>) -> Insertion<S, M> {
        if !matches!(self.slots[self.index(state)], Slot::Unseen) {
            return Err((state, link));
        }
        self.relink(state, link);
        self.touch(self.index(state));
        Ok(state)
    }

    /// Nothing branches on whether the state is new: a known one gets its old link back.
    #[inline(always)]
    fn mark(&mut self, state: S, link: Link<S, M>) -> (S, bool) {
        let index = self.index(state);
        let slot = &mut self.slots[index];
        let is_new = matches!(slot, Slot::Unseen);
        let mut old_and_new = [replace(slot, Slot::Unseen), Slot::of::<S, M, T>(link)];
        swap(slot, &mut old_and_new[usize::from(is_new)]);
        self.touch(index);
        (state, is_new)
    }

    #[inline(always)]
    fn find(&self, state: &S) -> Option<S> {
        let slot = self.slots.get(self.index(*state))?;
        matches!(slot, Slot::Source | Slot::Reached(_)).then_some(*state)
    }

    #[inline(always)]
    fn state<'a>(&'a self, id: &'a S) -> &'a S {
        id
    }

    #[inline]
    fn link(&self, id: S) -> Link<S, M> {
        match &self.slots[self.index(id)] {
            Slot::Reached(crumb) => Some(self.trail.follow(&id, crumb)),
            Slot::Unseen | Slot::Closed | Slot::Source => None,
        }
    }

    #[inline(always)]
    fn relink(&mut self, id: S, link: Link<S, M>) {
        let index = self.index(id);
        self.slots[index] = Slot::of::<S, M, T>(link);
    }

    #[inline(always)]
    fn index(&self, id: S) -> usize {
        (self.index)(&id)
    }

    fn capacity(&self) -> usize {
        self.slots.len()
    }

    fn clear(&mut self) {
        if self.is_sparse {
            let slots = &mut self.slots;
            self.touched.iter().for_each(|&index| slots[index].reset());
        } else {
            self.slots.iter_mut().for_each(Slot::reset);
        }
        self.touched.clear();
        self.is_sparse = true;
    }
}

/// What a state keeps so that the way back can be found.
pub(crate) trait Trail<S, M> {
    type Crumb;
    fn crumb(parent: S, step: M) -> Self::Crumb;
    fn follow(&self, state: &S, crumb: &Self::Crumb) -> (S, M);
}

/// Keeps each state's parent.
#[derive(Clone)]
struct Parents;

impl<S: Copy, M: Clone> Trail<S, M> for Parents {
    type Crumb = (S, M);

    #[inline(always)]
    fn crumb(parent: S, step: M) -> (S, M) {
        (parent, step)
    }

    fn follow(&self, _: &S, crumb: &(S, M)) -> (S, M) {
        crumb.clone()
    }
}

/// Keeps only moves, and finds a parent by taking the move back.
#[derive(Clone)]
pub(crate) struct Undo<F>(F);

impl<S, M: Clone, F: Fn(&S, &M) -> S> Trail<S, M> for Undo<F> {
    type Crumb = M;

    #[inline(always)]
    fn crumb(_: S, step: M) -> M {
        step
    }

    #[inline]
    fn follow(&self, state: &S, step: &M) -> (S, M) {
        (self.0(state, step), step.clone())
    }
}
