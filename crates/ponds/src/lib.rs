#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod format;
mod judge;
mod model;
mod parse;
mod runs;

pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Field, Neighbors};

use bfs_core::{Cell, Direction, Event, Grid, Limit, Limits, Search, Space, Stats};

/// A state is a cell, and a move is a step to a neighbor. The store admits only wet cells.
struct Wading<'a> {
    water: &'a Grid<bool>,
    neighbors: Neighbors,
}

impl Space for Wading<'_> {
    type State = Cell;
    type Move = Direction;

    #[inline(always)]
    fn successors(&self, &cell: &Cell, emit: impl FnMut(Direction, Cell)) {
        self.water.steps(cell, self.neighbors.adjacency(), emit);
    }
}

impl Field {
    /// Counts the ponds by breadth-first search, and tells `label` each wet cell's pond.
    /// The cells are those of [`Field::water`].
    ///
    /// Ponds are numbered from 1, in the reading order of their first cells.
    pub fn flood(
        &self,
        neighbors: Neighbors,
        limits: Limits,
        observer: impl FnMut(Event<'_, Cell>),
        mut label: impl FnMut(Cell, u32),
    ) -> (Result<usize, Limit>, Stats) {
        let water = &self.water();
        let space = Wading { water, neighbors };
        let store = water.store(|&wet| wet);
        let mut search = Search::new(space).store(store).limits(limits).observer(observer);
        let wet_cells = water.cells_where(|&wet| wet);
        let count = search.components(wet_cells, |&cell, pond| label(cell, pond as u32 + 1));
        (count, search.stats())
    }
}
