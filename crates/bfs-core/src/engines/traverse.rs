//! The loop of `bfs.rs`, for callers that want the states on the way and not a path.

use crate::store::Store;
use crate::{Engine, Limit, Observer, Outcome, Search, Space, Visit};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// Shows `visit` every state that can be reached from `sources`, nearest first.
    ///
    /// It is [`Search::distances`] for callers with a table of their own to fill.
    ///
    /// # Errors
    /// The limit that ended the search early.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut depths = [0; 5];
    /// Search::from_fn(|&n: &usize, emit| emit((), (n + 2) % 5))
    ///     .traverse([0], |visit| depths[*visit.state()] = visit.depth())?;
    /// assert_eq!(depths, [0, 3, 1, 4, 2]);
    /// # Ok::<(), bfs_core::Limit>(())
    /// ```
    pub fn traverse(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut visit: impl FnMut(Visit<'_, P::State>),
    ) -> Result<(), Limit> {
        let never_stop = |reached: Visit<'_, P::State>| {
            visit(reached);
            false
        };
        self.traverse_until(sources, never_stop).decided().map(drop)
    }

    /// [`Search::traverse`], until `visit` returns true. What is found is that state's depth.
    pub fn traverse_until(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        visit: impl FnMut(Visit<'_, P::State>) -> bool,
    ) -> Outcome<usize> {
        self.begin(Engine::Bfs);
        Outcome::of(self.breadth_first(sources, visit)).map(|(_, depth)| depth as usize)
    }

    /// The number of moves in the path that [`Search::bfs`] would find, without building the path.
    pub fn distance(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<usize> {
        self.traverse_until(sources, |visit| is_goal(visit.state()))
    }
}
