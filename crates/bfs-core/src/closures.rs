//! Searches made from closures, in the forms that come to hand.

use std::cell::RefCell;

use crate::fn_space::{FnSpace, ListOfMoves, ListOfStates, Successors};
use crate::Search;

/// The successors of [`Search::try_from_fn`], once their errors are taken care of.
type Guarded<'a, S, M> = &'a dyn Fn(&S, &mut dyn FnMut(M, S));

impl<S: Clone, M: Clone, F> Search<FnSpace<S, M, F>>
where
    F: Fn(&S, &mut dyn FnMut(M, S)), // If yours returns a list, call `Search::from_successors`.
{
    /// A search of the space in which `successors(state, emit)` calls `emit(move, next_state)`
    /// for each move.
    ///
    /// A plain `fn` must declare `emit: &mut dyn FnMut(Move, State)`. With `impl FnMut` there, the
    /// compiler can only say that it finds no method named `bfs`.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut search = Search::from_fn(|&n: &u32, emit| {
    ///     emit("+1", n + 1);
    ///     emit("*2", n * 2);
    /// });
    /// let path = search.bfs([3], |&n| n == 14).found().unwrap();
    /// assert_eq!(path.moves(), ["*2", "+1", "*2"]);
    /// ```
    pub fn from_fn(successors: F) -> Self {
        Self::new(FnSpace::of(successors))
    }
}

impl<S: Clone, F: FnMut(&S) -> I, I: IntoIterator<Item = S>>
    Search<FnSpace<S, (), ListOfStates<F>>>
{
    /// A search of the space in which `successors(state)` lists the states that are one move away.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let path = Search::from_successors(|&n: &u32| [n + 1, n * 2]).bfs([3], |&n| n == 14);
    /// assert_eq!(path.found().unwrap().states(), [3, 6, 7, 14]);
    /// ```
    pub fn from_successors(successors: F) -> Self {
        Self::new(FnSpace::of(ListOfStates(RefCell::new(successors))))
    }
}

impl<S: Clone, M: Clone, F: FnMut(&S) -> I, I: IntoIterator<Item = (M, S)>>
    Search<FnSpace<S, M, ListOfMoves<F>>>
{
    /// A search of the space in which `moves(state)` lists each `(move, next_state)`. A move may be
    /// a name, a cost, or anything else that you want on the path.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut search = Search::from_moves(|&n: &u32| [(1, n + 1), (2, n * 2)]);
    /// let path = search.dijkstra([3], |&n| n == 14, |_, &cost| cost).found().unwrap();
    /// assert_eq!((path.cost(), path.states()), (5, &[3, 6, 7, 14][..]));
    /// ```
    pub fn from_moves(moves: F) -> Self {
        Self::new(FnSpace::of(ListOfMoves(RefCell::new(moves))))
    }
}

impl<S: Clone, M: Clone> Search<FnSpace<S, M, Guarded<'_, S, M>>> {
    /// Gives `run` a search whose `successors` may fail, and returns what `run` does.
    ///
    /// # Errors
    /// The first error of `successors`, which is not called again. The search then runs out of
    /// states, and what it would have answered is dropped. Inside `run` that looks like an ordinary
    /// miss, so return the outcome from it, and unwrap it outside.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let links = ["1", "two", "0"];
    /// let outcome = Search::try_from_fn(
    ///     |&page: &usize, emit| links[page].parse().map(|next| emit((), next)),
    ///     |mut search| search.bfs([0], |&page| page == 2),
    /// );
    /// assert_eq!(outcome.unwrap_err().to_string(), "invalid digit found in string");
    /// ```
    pub fn try_from_fn<T, E>(
        successors: impl FnMut(&S, &mut dyn FnMut(M, S)) -> Result<(), E>,
        run: impl FnOnce(Search<FnSpace<S, M, Guarded<'_, S, M>>>) -> T,
    ) -> Result<T, E> {
        let (successors, error) = (RefCell::new(successors), RefCell::new(None));
        let guarded = |state: &S, emit: &mut dyn FnMut(M, S)| {
            if error.borrow().is_none() {
                error.replace(successors.borrow_mut()(state, emit).err());
            }
        };
        let result = run(Search::from_fn(&guarded));
        error.into_inner().map_or(Ok(result), Err)
    }
}

impl<S: Clone, M: Clone, F: Successors<S, M>, St, O> Search<FnSpace<S, M, F>, St, O> {
    /// Makes the space [`Reversible`](crate::Reversible): `predecessors(state, emit)` calls `emit`
    /// with each state that has a move into `state`.
    pub fn predecessors<B>(self, predecessors: B) -> Search<FnSpace<S, M, F, B>, St, O>
    where
        B: Fn(&S, &mut dyn FnMut(S)),
    {
        let Self { space, store, monitor, costs } = self;
        let space = space.with_predecessors(predecessors);
        Search { space, store, monitor, costs }
    }
}
