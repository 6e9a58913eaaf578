//! Iterative deepening: a depth-first search that turns back after 0 moves, then after 1, then 2.
//!
//! The first round to reach a goal has found a path with the fewest moves, as BFS would, but it
//! remembers only the path that it is on. It is the loop of `idastar.rs` with no estimate.

use std::hash::{BuildHasher, BuildHasherDefault, Hash};

use crate::collections::Mixer;
use crate::frontier::Node;
use crate::store::Hashed;
use crate::weighted::Weigh;
use crate::{Cost, Engine, Limit, Observer, Outcome, Path, Search, Space, Weighted};

impl<P: Space, O: Observer<P::State, P::Move>> Search<P, Hashed<P::State, P::Move>, O>
where
    P::State: Hash + Eq,
{
    /// What [`Search::bfs`] finds, in memory that grows only with the length of the path.
    ///
    /// Like [`Search::idastar`] it suits only spaces that are nearly trees. It uses no store, so a
    /// search that was given one has no such method: for a graph, start from `Search::new(&graph)`.
    ///
    /// # Ties
    /// The same path as [`Search::bfs`].
    ///
    /// # Complexity
    /// O(bᵈ) time and O(b·d) memory, for b ≥ 2 moves a state and a path of d moves.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut search = Search::from_successors(|&n: &u64| [n + 1, n * 3]);
    /// assert_eq!(search.iterative_deepening([1], |&n| n == 10).found().unwrap().states(), [1, 3, 9, 10]);
    /// ```
    pub fn iterative_deepening(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.monitor.begin(Engine::IterativeDeepening);
        let hasher = BuildHasherDefault::<Mixer>::default();
        let hash = |node: &Node<P::State, P::Move>| BuildHasher::hash_one(&hasher, &node.state);
        Outcome::of(self.deepen(sources, is_goal, |_, _, _| 1, |_| 0, hash))
    }
}

impl<P: Space, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, Hashed<P::State, P::Move>, O>, F>
where
    P::State: Hash + Eq,
{
    /// [`Search::iterative_deepening`]: the path with the fewest moves, **which need not be the
    /// cheapest**. The weights make its cost and nothing else, so limits and events count moves.
    pub fn iterative_deepening(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        is_goal: impl FnMut(&P::State) -> bool,
    ) -> Outcome<Path<P::State, P::Move>> {
        let (search, weight) = self.parts();
        match search.iterative_deepening(sources, is_goal).map(|path| path.weighed(weight)) {
            Outcome::Found(path) if path.cost == Cost::MAX => {
                Outcome::LimitReached(Limit::Overflow)
            }
            outcome => outcome,
        }
    }
}
