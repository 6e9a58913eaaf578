//! Connected components: flood from a state, then from the next one that is still dry.
//!
//! The store is not cleared between floods, so all of them together visit each state once.

use crate::store::Store;
use crate::{Engine, Limit, Observer, Search, Space};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// Counts the components that hold `states`, and tells `label` the component of each member.
    ///
    /// Components are numbered from 0, in the order in which `states` first touches them.
    ///
    /// # Constraints
    /// Every move has a way back. Otherwise a "component" is what its first state reaches and no
    /// earlier one did.
    ///
    /// # Errors
    /// The limit that ended the search early.
    ///
    /// # Complexity
    /// O(V + E) time and O(V) memory.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut labels = [0; 6];
    /// let count = Search::from_fn(|&n: &usize, emit| emit((), (n + 2) % 6))
    ///     .components(0..6, |&n, component| labels[n] = component)?;
    /// assert_eq!((count, labels), (2, [0, 1, 0, 1, 0, 1]));
    /// # Ok::<(), bfs_core::Limit>(())
    /// ```
    pub fn components(
        &mut self,
        states: impl IntoIterator<Item = P::State>,
        mut label: impl FnMut(&P::State, usize),
    ) -> Result<usize, Limit> {
        self.begin(Engine::Bfs);
        let mut count = 0;
        for seed in states {
            if self.store.find(&seed).is_none() {
                self.breadth_first([seed], |visit| {
                    label(visit.state(), count);
                    false
                })?;
                count += 1;
            }
        }
        Ok(count)
    }
}
