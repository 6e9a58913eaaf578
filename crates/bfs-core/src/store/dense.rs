//! When states can be numbered, the store is an array and a look-up is one read.

use super::sealed::{Insertion, Link, Operations};
use super::Store;

/// A store for `len` states, to which `index` gives different numbers in `0..len`. It is allocated
/// once, in full.
///
/// It cannot compare states, so it takes any two with the same number for one.
/// [`Search::dense`](crate::Search::dense) makes the same store, and catches that mistake.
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
    Dense::of(len, index, Parents)
}

/// A smaller [`dense`] store, for spaces where `undo(state, move)` is the state that the move came from.
///
/// # Panics
/// As [`dense`]. In a debug build, a search also panics at the first move that `undo` gets wrong.
pub fn dense_with_undo<S: Copy, M: Clone>(
    len: usize,
    index: impl Fn(&S) -> usize + Clone,
    undo: impl Fn(&S, &M) -> S + Clone,
) -> impl Store<S, M> + Clone {
    let mistake =
        "`undo(state, move)` must be the state that the move came from, and it is another";
    Dense::undoing(len, index, undo, mistake)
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
    #[inline]
    fn of<S, M, T: Trail<S, M, Crumb = Crumb>>(link: Link<S, M>) -> Self {
        link.map_or(Self::Source, |(parent, step)| Self::Reached(T::crumb(parent, step)))
    }

    #[inline]
    fn blank(is_open: bool) -> Self {
        if is_open {
            Self::Unseen
        } else {
            Self::Closed
        }
    }

    #[inline]
    fn reset(&mut self) {
        *self = Self::blank(!matches!(self, Self::Closed));
    }
}

const SPARSE: usize = 128;

impl<M: Clone, Index, F> Dense<M, Index, Undo<F>> {
    /// [`dense_with_undo`], with the words in which to name a wrong `undo`.
    pub(crate) fn undoing(len: usize, index: Index, undo: F, mistake: &'static str) -> Self {
        Self::of(len, index, Undo { undo, mistake })
    }

    /// Says of each state in turn whether it `is_open`. One that is not counts as seen for good.
    pub(crate) fn close(&mut self, is_open: impl Iterator<Item = bool>) {
        let slots = self.slots.iter_mut();
        slots.zip(is_open).for_each(|(slot, is_open)| *slot = Slot::blank(is_open));
    }
}

impl<Crumb, Index, T> Dense<Crumb, Index, T> {
    fn of(len: usize, index: Index, trail: T) -> Self
    where
        Crumb: Clone,
    {
        Self { slots: vec![Slot::Unseen; len], touched: Vec::new(), is_sparse: true, index, trail }
    }

    #[inline]
    fn touch(&mut self, index: usize) {
        self.touched.push(index);
        self.is_sparse = self.touched.len() <= self.slots.len() / SPARSE;
    }
}

impl<S: Copy, M, Index, T> Operations<S, M> for Dense<T::Crumb, Index, T>
where
    Index: Fn(&S) -> usize,
    T: Trail<S, M>,
{
    type Id = S;

    #[inline(always)]
    fn insert(&mut self, state: S, link: Link<S, M>, has_room: bool) -> Option<Insertion<S, M>> {
        let index = self.index(state);
        if let (true, Some((parent, step))) = (cfg!(debug_assertions), &link) {
            self.trail.check(&state, step, |undone| self.index(undone) == self.index(*parent));
        }
        let len = self.slots.len();
        let Some(slot) = self.slots.get_mut(index) else { out_of_range(index, len) };
        if !matches!(slot, Slot::Unseen) {
            return Some(Err((state, link)));
        }
        if !has_room {
            return None;
        }
        *slot = Slot::of::<S, M, T>(link);
        if self.is_sparse {
            self.touch(index);
        }
        Some(Ok(state))
    }

    fn is_unseen(&self, state: &S) -> bool {
        matches!(self.slots.get(self.index(*state)), Some(Slot::Unseen) | None)
    }

    fn id_of(state: &S, _: usize) -> S {
        *state
    }

    #[inline]
    fn find(&self, state: &S) -> Option<S> {
        let slot = self.slots.get(self.index(*state))?;
        matches!(slot, Slot::Source | Slot::Reached(_)).then_some(*state)
    }

    #[inline]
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

    #[inline]
    fn relink(&mut self, id: S, link: Link<S, M>) {
        let index = self.index(id);
        self.slots[index] = Slot::of::<S, M, T>(link);
    }

    #[inline]
    fn index(&self, id: S) -> usize {
        (self.index)(&id)
    }

    fn len(&self) -> usize {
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

#[cold]
fn out_of_range(index: usize, len: usize) -> ! {
    panic!("a dense store for {} states was given the index {}", len, index)
}

/// What a state keeps so that the way back can be found.
pub(crate) trait Trail<S, M> {
    type Crumb;
    fn crumb(parent: S, step: M) -> Self::Crumb;
    fn follow(&self, state: &S, crumb: &Self::Crumb) -> (S, M);

    /// Panics if the way back from `state` would not lead to its parent.
    fn check(&self, _state: &S, _step: &M, _is_parent: impl Fn(S) -> bool) {}
}

/// Keeps each state's parent.
#[derive(Clone)]
struct Parents;

impl<S: Copy, M: Clone> Trail<S, M> for Parents {
    type Crumb = (S, M);

    #[inline]
    fn crumb(parent: S, step: M) -> (S, M) {
        (parent, step)
    }

    fn follow(&self, _: &S, crumb: &(S, M)) -> (S, M) {
        crumb.clone()
    }
}

/// Keeps only moves, and finds a parent by taking the move back.
#[derive(Clone)]
pub(crate) struct Undo<F> {
    undo: F,
    /// What to say if `undo` does not lead to the parent.
    mistake: &'static str,
}

impl<S, M: Clone, F: Fn(&S, &M) -> S> Trail<S, M> for Undo<F> {
    type Crumb = M;

    #[inline]
    fn crumb(_: S, step: M) -> M {
        step
    }

    #[inline]
    fn follow(&self, state: &S, step: &M) -> (S, M) {
        ((self.undo)(state, step), step.clone())
    }

    fn check(&self, state: &S, step: &M, is_parent: impl Fn(S) -> bool) {
        assert!(is_parent((self.undo)(state, step)), "{}", self.mistake);
    }
}
