//! The space behind a search that was made from closures.

use std::cell::RefCell;
use std::marker::PhantomData;

use crate::{Reversible, Space};

/// The space that [`Search::from_fn`](crate::Search::from_fn) and its relatives make.
pub struct FnSpace<S, M, Forward, Backward = ()> {
    forward: Forward,
    backward: Backward,
    types: PhantomData<fn(S) -> M>,
}

impl<S, M, Forward> FnSpace<S, M, Forward> {
    pub(crate) fn of(forward: Forward) -> Self {
        Self { forward, backward: (), types: PhantomData }
    }

    pub(crate) fn with_predecessors<B>(self, backward: B) -> FnSpace<S, M, Forward, B> {
        FnSpace { forward: self.forward, backward, types: PhantomData }
    }
}

impl<S: Clone, M: Clone, Forward: Successors<S, M>, Backward> Space
    for FnSpace<S, M, Forward, Backward>
{
    type State = S;
    type Move = M;

    #[inline]
    fn successors(&self, state: &S, emit: impl FnMut(M, S)) {
        self.forward.each(state, emit);
    }
}

impl<S: Clone, M: Clone, Forward: Successors<S, M>, Backward> Reversible
    for FnSpace<S, M, Forward, Backward>
where
    Backward: GivenBySearchPredecessors<S>,
{
    #[inline]
    fn predecessors(&self, state: &S, emit: impl FnMut(S)) {
        self.backward.each(state, emit);
    }
}

/// A closure that gives a state's moves, in any of its forms.
pub trait Successors<S, M> {
    fn each(&self, state: &S, emit: impl FnMut(M, S));
}

impl<S, M, F: Fn(&S, &mut dyn FnMut(M, S))> Successors<S, M> for F {
    #[inline]
    fn each(&self, state: &S, mut emit: impl FnMut(M, S)) {
        self(state, &mut emit);
    }
}

/// A closure that returns states. It may change what it has captured, hence the cell.
pub struct ListOfStates<F>(pub(crate) RefCell<F>);

impl<S, F: FnMut(&S) -> I, I: IntoIterator<Item = S>> Successors<S, ()> for ListOfStates<F> {
    #[inline]
    fn each(&self, state: &S, mut emit: impl FnMut((), S)) {
        self.0.borrow_mut()(state).into_iter().for_each(|next| emit((), next));
    }
}

/// A closure that returns moves, each with the state that it leads to.
pub struct ListOfMoves<F>(pub(crate) RefCell<F>);

impl<S, M, F: FnMut(&S) -> I, I: IntoIterator<Item = (M, S)>> Successors<S, M> for ListOfMoves<F> {
    #[inline]
    fn each(&self, state: &S, mut emit: impl FnMut(M, S)) {
        self.0.borrow_mut()(state).into_iter().for_each(|(step, next)| emit(step, next));
    }
}

/// A closure that gives a state's predecessors. Its name is for the compiler to quote to someone
/// who has given none.
pub trait GivenBySearchPredecessors<S> {
    fn each(&self, state: &S, emit: impl FnMut(S));
}

impl<S, F: Fn(&S, &mut dyn FnMut(S))> GivenBySearchPredecessors<S> for F {
    #[inline]
    fn each(&self, state: &S, mut emit: impl FnMut(S)) {
        self(state, &mut emit);
    }
}
