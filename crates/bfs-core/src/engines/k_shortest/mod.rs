//! The k shortest paths that visit no state twice, by the method of Yen (1971) and Lawler (1972).
//!
//! Any other path follows a listed one for a while, and then *branches* off by a move that no listed
//! path takes there. So after listing a path, find the best branch at each of its states, with
//! Dijkstra's algorithm. The next path to list is the cheapest of all the branches so far.
//!
//! ```text
//! listed     S ─→ a ─→ b ─→ G
//! a branch   S ─→ a ─→ c ─→ G       It keeps S → a, may not take a → b, and may not return to S.
//! ```

mod branch;

use self::branch::{PathIn, Stem};
use crate::frontier::PriorityQueue;
use crate::store::Store;
use crate::weighted::Weigh;
use crate::{Engine, Limit, Observer, Search, Space, Weighted};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, St, O>, F>
where
    P::State: PartialEq,
{
    /// The `k` cheapest paths from any of `sources` to a goal, the cheapest first, or all of them if
    /// there are fewer. No path visits a state twice or goes on past a goal.
    ///
    /// # Errors
    /// The limit at which it gave up. On an infinite space set one on cost, for a branch that does
    /// not exist is otherwise sought for ever. The limit on states holds for each branch's search.
    ///
    /// # Ties
    /// Of equally cheap paths, the one that branches off the latest listed path, and there latest.
    ///
    /// # Complexity
    /// O(k·d) runs of [`Search::dijkstra`], for paths of d moves. An observer sees them all.
    ///
    /// ```
    /// use bfs_core::Graph;
    ///
    /// let roads = Graph::directed(3, [(0, 1, 1), (1, 2, 1), (0, 2, 5), (1, 2, 2)])?;
    /// let paths = roads.search().weighted(|_, road, _| road.weight()).k_shortest([0], |&town| town == 2, 9)?;
    /// assert!(paths.iter().map(|path| path.cost()).eq([2, 3, 5]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn k_shortest(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        k: usize,
    ) -> Result<Vec<PathIn<P>>, Limit> {
        let sources: Vec<_> = sources.into_iter().collect();
        let (search, mut weight) = self.parts();
        search.begin(Engine::Dijkstra);
        let (mut listed, mut waiting) = (Vec::<PathIn<P>>::new(), PriorityQueue::new());
        // Where the latest path may branch. Before the first, the choice of a source is free.
        let mut stems = vec![Stem::default()];
        // A branch that is past the cost limit matters only if the cheaper ones run out.
        let mut too_dear = Ok(());

        while listed.len() < k {
            for stem in stems {
                match search.best_branch(listed.last(), &stem, &sources, &mut is_goal, &mut weight)
                {
                    Ok(Some(path)) => waiting.push(path.cost, (path, stem)),
                    Ok(None) => {}
                    Err(limit @ (Limit::Cost | Limit::Overflow)) => too_dear = Err(limit),
                    Err(limit) => return Err(limit),
                }
            }
            let Some((path, stem)) = waiting.pop() else { return too_dear.map(|()| listed) };
            stems = search.stems(&path, stem, &sources, &mut weight);
            listed.push(path);
        }
        Ok(listed)
    }
}
