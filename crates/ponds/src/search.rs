//! Flood fill. A search from any wet cell reaches its whole pond, and nothing else.
//!
//! ```text
//! W . . W W      1 . . 2 2      Go through the wet cells in reading order. One that no search
//! . W . . .      . 1 . . .      has reached yet lies in a new pond, so search from it. There
//! . . . W .      . . . 3 .      are as many ponds as there were searches.
//! ```
//!
//! The marks are kept from one search to the next, so all of them together visit each cell once.

use bfs_core::{Cell, Direction, GridSpace, Limit, Limits, Observer, Stats};

use crate::{Field, Neighbors};

impl Field {
    /// The state space. A **state** is a wet cell of [`Field::water`]. A **move** is one step up,
    /// right, down or left, or with [`Neighbors::Eight`] along a diagonal too, to a cell that is
    /// inside the field and wet.
    pub fn space(&self, neighbors: Neighbors) -> GridSpace {
        self.water().space(neighbors.adjacency(), |&is_wet| is_wet)
    }

    /// Where a search may start: at every wet cell, in reading order.
    pub fn sources(&self) -> impl Iterator<Item = Cell> + '_ {
        self.wet_cells()
    }

    /// Counts the ponds, and tells `label` the pond of each wet cell. Ponds are numbered from 1.
    pub(crate) fn flood_fill(
        &self,
        neighbors: Neighbors,
        limits: Limits,
        observer: &mut impl Observer<Cell, Direction>,
        mut label: impl FnMut(Cell, u32),
    ) -> (Result<usize, Limit>, Stats) {
        let mut search = self.space(neighbors).search().limits(limits).attach(observer);
        let count = search.components(self.sources(), |&cell, pond| label(cell, pond as u32 + 1));
        (count, search.stats())
    }
}
