//! The search with its options as arguments, and its report as a tuple.

use bfs_core::{Cell, Event, Limit, Limits, Stats};

use crate::{Field, Neighbors, Options};

impl Field {
    /// The search of [`Field::solve_with`], with its options as arguments.
    ///
    /// It also tells `label` the pond of each wet cell of [`Field::water`]. Ponds are numbered
    /// from 1, in the reading order of their first cells.
    pub fn flood(
        &self,
        neighbors: Neighbors,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, Cell>),
        label: impl FnMut(Cell, u32),
    ) -> (Result<usize, Limit>, Stats) {
        let mut brief =
            Options::new().watch(|event| event.brief().into_iter().for_each(&mut observer));
        self.flood_fill(neighbors, limits, &mut brief, label)
    }
}
