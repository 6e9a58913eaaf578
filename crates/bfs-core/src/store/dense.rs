//! When states can be numbered, the store is an array and a look-up is one read.
//!
//! A slot holds the move that reached its state. Where moves can be taken back, as steps in a grid
//! can, that is enough to find the parent, and a state often takes a single byte.

use std::cell::RefCell;

use super::operations::{Insertion, Link, Operations};

#[derive(Clone)]
pub struct Dense<S, M, N> {
    slots: Vec<Slot<M>>,
    /// This stays empty for as long as `undo` gives each state's parent.
    parents: Vec<Option<S>>,
    /// The slots to reset, for as long as they number at most `1 / SPARSE` of them all.
    touched: Vec<usize>,
    is_sparse: bool,
    numbering: N,
}

#[derive(Clone)]
enum Slot<M> {
    Unseen,
    Source,
    Reached(M),
}

/// What a dense store needs to know of states `S` and moves `M`.
pub trait Numbering<S, M>: Clone {
    fn index(&self, state: &S) -> usize;

    /// A guess at the state from which `step` led to `state`.
    fn undo(&self, state: &S, step: &M) -> Option<S>;
}

impl<S, M, I: Fn(&S) -> usize + Clone, U: Fn(&S, &M) -> Option<S> + Clone> Numbering<S, M>
    for (I, U)
{
    #[inline]
    fn index(&self, state: &S) -> usize {
        self.0(state)
    }

    #[inline]
    fn undo(&self, state: &S, step: &M) -> Option<S> {
        self.1(state, step)
    }
}

const SPARSE: usize = 128;

impl<S: Copy + PartialEq, M: Clone, N: Numbering<S, M>> Dense<S, M, N> {
    pub(crate) fn new(len: usize, numbering: N) -> Self {
        let slots = vec![Slot::Unseen; len];
        Self { slots, parents: Vec::new(), touched: Vec::new(), is_sparse: true, numbering }
    }

    #[inline(always)]
    fn set(&mut self, index: usize, state: S, link: Link<S, M>) {
        let Some((parent, step)) = link else { return self.slots[index] = Slot::Source };
        let can_undo = self.numbering.undo(&state, &step) == Some(parent);
        self.slots[index] = Slot::Reached(step);
        if let Some(kept) = self.parents.get_mut(index) {
            *kept = Some(parent);
        } else if !can_undo {
            self.keep_first_parent(index, parent);
        }
    }

    #[cold]
    fn keep_first_parent(&mut self, index: usize, parent: S) {
        self.parents = vec![None; self.slots.len()];
        self.parents[index] = Some(parent);
    }

    #[cold]
    fn touch(&mut self, index: usize) {
        self.touched.push(index);
        self.is_sparse = self.touched.len() <= self.slots.len() / SPARSE;
    }
}

impl<S: Copy + PartialEq, M: Clone, N: Numbering<S, M>> Operations<S, M> for Dense<S, M, N> {
    type Id = S;

    #[inline(always)]
    fn insert(&mut self, state: S, link: Link<S, M>, has_room: bool) -> Option<Insertion<S, M>> {
        let index = self.index(state);
        match self.slots.get(index) {
            None => out_of_range(index, self.slots.len()),
            Some(Slot::Unseen) if has_room => self.set(index, state, link),
            Some(Slot::Unseen) => return None,
            Some(_) => return Some(Err((state, link))),
        }
        if self.is_sparse {
            self.touch(index);
        }
        Some(Ok(state))
    }

    fn id_of(state: &S, _: usize) -> S {
        *state
    }

    #[inline]
    fn find(&self, state: &S) -> Option<S> {
        let slot = self.slots.get(self.index(*state))?;
        (!matches!(slot, Slot::Unseen)).then_some(*state)
    }

    #[inline]
    fn state<'a>(&'a self, id: &'a S) -> &'a S {
        id
    }

    #[inline]
    fn link(&self, id: S) -> Link<S, M> {
        let index = self.index(id);
        let Slot::Reached(step) = &self.slots[index] else { return None };
        let kept = self.parents.get(index).copied().flatten();
        Some((kept.or_else(|| self.numbering.undo(&id, step))?, step.clone()))
    }

    #[inline]
    fn relink(&mut self, id: S, link: Link<S, M>) {
        self.set(self.index(id), id, link);
    }

    #[inline]
    fn index(&self, id: S) -> usize {
        self.numbering.index(&id)
    }

    fn len(&self) -> usize {
        self.slots.len()
    }

    fn clear(&mut self) {
        if self.is_sparse {
            self.touched.iter().for_each(|&index| self.slots[index] = Slot::Unseen);
        } else {
            self.slots.fill(Slot::Unseen);
        }
        self.touched.clear();
        self.is_sparse = true;
    }
}

#[cold]
fn out_of_range(index: usize, len: usize) -> ! {
    panic!("a dense store for {len} states was given the index {index}")
}

/// The same `index`, which in a debug build remembers the first state to be given each number. If
/// two shared one, a search would take the second for seen, and could miss the only path.
pub(crate) fn checked<S: Copy + PartialEq>(
    len: usize,
    index: impl Fn(&S) -> usize + Clone,
) -> impl Fn(&S) -> usize + Clone {
    let owners = RefCell::new(vec![None; if cfg!(debug_assertions) { len } else { 0 }]);
    move |state| {
        let number = index(state);
        if cfg!(debug_assertions) && number < len {
            let owner = *owners.borrow_mut()[number].get_or_insert(*state);
            assert!(owner == *state, "two different states have the same dense index, {number}");
        }
        number
    }
}
