//! Flood fill. A search from any wet cell reaches its whole pond, and nothing else.
//!
//! ```text
//! W . . W W      1 . . 2 2      Go through the wet cells in reading order. One that no search
//! . W . . .      . 1 . . .      has reached yet lies in a new pond, so search from it. There
//! . . . W .      . . . 3 .      are as many ponds as there were searches.
//! ```
//!
//! The marks are kept from one search to the next, so all of them together visit each cell once.
//!
//! All the moves are in `successors`. If you change them, run the command with `--algo bfs`: its
//! default, `runs`, has the usual moves built in. A new move needs a way back, as water flows both ways.

use bfs_core::{Cell, Direction, Grid, Limit, Limits, Observer, Search, Space, Stats};

use crate::Neighbors;

/// The state space of a [`Field`](crate::Field). A state is a wet cell, and a move is a step to a
/// wet neighbor.
#[derive(Clone, Debug)]
pub struct PondsSpace {
    pub(crate) water: Grid<bool>,
    pub(crate) neighbors: Neighbors,
}

impl Space for PondsSpace {
    type State = Cell;
    type Move = Direction;

    /// The grid has a dry border, so the test for water also keeps a flood inside the field.
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        let adjacency = self.neighbors.adjacency();
        for (direction, next) in self.water.neighbors_where(cell, adjacency, |&is_wet| is_wet) {
            emit(direction, next);
        }
    }
}

/// Counts the ponds, and tells `label` the pond of each wet cell. Ponds are numbered from 1.
pub(crate) fn by_bfs(
    space: &PondsSpace,
    limits: Limits,
    observer: &mut dyn Observer<Cell, Direction>,
    label: &mut dyn FnMut(Cell, u32),
) -> (Result<usize, Limit>, Stats) {
    let mut search = Search::new(space).on_grid(&space.water).limits(limits).attach(observer);
    let wet_cells = space.water.cells_where(|&is_wet| is_wet);
    let count = search.components(wet_cells, |&cell, pond| label(cell, pond as u32 + 1));
    (count, search.stats())
}
