//! Counting the paths without listing them: those to a state are the paths to its parents, added up.
//! A topological order has every parent's count ready before it is needed.

use std::fmt;
use std::iter::Flatten;
use std::vec::IntoIter;

use super::paths::ShortestPaths;

impl<S, M> ShortestPaths<S, M> {
    /// The number of paths.
    ///
    /// # Errors
    /// If they are endless or too many for the type. [`count_with`](Self::count_with) takes any type.
    pub fn count(&self) -> Result<u128, CountError> {
        self.count_with(Some(1_u128), |a, b| a.as_ref()?.checked_add((*b)?))?
            .ok_or(CountError::TooMany)
    }

    /// The number of paths in a type of your own, given its `one` and how to `add`. It takes O(V + E)
    /// additions.
    ///
    /// # Errors
    /// If they are endless.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut bits = Search::from_moves(|&len: &u32| [(0, len + 1), (1, len + 1)]);
    /// let all = bits.shortest_paths([0], |&len| len == 1000).found().unwrap();
    /// assert_eq!(all.count_with(1_u32, |a, b| (a + b) % 1000), Ok(376)); // 2¹⁰⁰⁰ ends in 376.
    /// ```
    pub fn count_with<N: Clone>(
        &self,
        one: N,
        mut add: impl FnMut(&N, &N) -> N,
    ) -> Result<N, CountError> {
        let counts = self.counts(one, &mut add)?.zip(&self.is_goal);
        let at_goals = counts.filter(|(_, is_goal)| **is_goal).map(|(count, _)| count);
        Ok(at_goals.reduce(|sum, count| add(&sum, &count)).expect("the paths end at a goal"))
    }

    /// Each of [`states`](Self::states), with the number of shortest paths from the sources to it.
    ///
    /// # Errors
    /// If they are endless.
    pub fn counts_with<N: Clone>(
        &self,
        one: N,
        mut add: impl FnMut(&N, &N) -> N,
    ) -> Result<Vec<(&S, N)>, CountError> {
        Ok(self.states.iter().zip(self.counts(one, &mut add)?).collect())
    }

    fn counts<N: Clone>(
        &self,
        one: N,
        add: &mut dyn FnMut(&N, &N) -> N,
    ) -> Result<Flatten<IntoIter<Option<N>>>, CountError> {
        let order = self.topological_order().ok_or(CountError::FreeCycle)?;
        let mut counts: Vec<Option<N>> = vec![None; self.states.len()];
        self.sources.iter().for_each(|&source| counts[source] = Some(one.clone()));
        for parent in order.into_iter().map(|place| place as usize) {
            let ways = counts[parent].clone().expect("a state is a source or has a parent");
            for child in self.moves_from(parent).iter().map(|tight| tight.to as usize) {
                let sum = counts[child].as_ref().map(|earlier| add(earlier, &ways));
                counts[child] = Some(sum.unwrap_or_else(|| ways.clone()));
            }
        }
        Ok(counts.into_iter().flatten())
    }
}

/// Why the shortest paths could not be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountError {
    /// Moves that cost nothing form a cycle on the way, so the cheapest walks are endless.
    FreeCycle,
    /// There are 2¹²⁸ or more.
    TooMany,
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FreeCycle => "a cycle that costs nothing makes the cheapest walks endless",
            Self::TooMany => "there are too many paths for 128 bits; count them with `count_with`",
        })
    }
}

impl std::error::Error for CountError {}
