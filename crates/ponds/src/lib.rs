#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod format;
mod judge;
mod parse;
mod runs;

#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};

use bfs_core::{Cell, Direction, Event, Grid, Limit, Limits, Search, Space, Stats};

/// A field: true where there is water.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    water: Grid<bool>,
}

/// Which cells touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Neighbors {
    /// Along an edge or at a corner.
    #[default]
    #[cfg_attr(feature = "cli", value(name = "8"))]
    Eight,
    /// Along an edge only.
    #[cfg_attr(feature = "cli", value(name = "4"))]
    Four,
}

/// A state is a wet cell, and a move is a step to a wet neighbor.
struct Wading<'a> {
    water: &'a Grid<bool>,
    neighbors: Neighbors,
}

impl Space for Wading<'_> {
    type State = Cell;
    type Move = Direction;

    #[inline(always)]
    fn successors(&self, &cell: &Cell, emit: impl FnMut(Direction, Cell)) {
        self.water.moves(cell, self.neighbors == Neighbors::Eight, |&wet| wet, emit);
    }
}

impl Field {
    /// The field with water where `water` is true.
    pub fn new(water: Grid<bool>) -> Self {
        Self { water: water.with_border(false) }
    }

    /// Where the water is.
    pub fn water(&self) -> &Grid<bool> {
        &self.water
    }

    /// Counts the ponds by breadth-first search, and tells `label` each wet cell's pond.
    ///
    /// Ponds are numbered from 1, in the reading order of their first cells.
    pub fn flood(
        &self,
        neighbors: Neighbors,
        limits: Limits,
        observer: impl FnMut(Event<'_, Cell>),
        mut label: impl FnMut(Cell, u32),
    ) -> (Result<usize, Limit>, Stats) {
        let water = &self.water;
        let space = Wading { water, neighbors };
        let mut search = Search::new(space).store(water.store()).limits(limits).observer(observer);
        let wet_cells = water.cells_where(|&wet| wet);
        let count = search.components(wet_cells, |&cell, pond| label(cell, pond as u32 + 1));
        (count, search.stats())
    }
}
