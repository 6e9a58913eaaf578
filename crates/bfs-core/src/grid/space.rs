//! A grid as a state space: a state is a cell, and a move is a step to an open neighbor.
//!
//! The walls are tested once, in bulk, and each cell keeps its *exits*: one bit for each direction
//! in which it has an open neighbor. A search then reads one byte to learn all of a cell's moves.

use std::fmt;

use super::cells::{Cell, Grid, Strides};
use super::direction::{Adjacency, Direction};
use crate::store::{Dense, Numbering};
use crate::{Reversible, Search, Space};

/// The space that [`Grid::space`] makes. It knows its own walls, so it is right on any store.
#[derive(Clone)]
pub struct GridSpace {
    /// Bit `n` stands for the `n`th direction. The border has no exits.
    exits: Grid<u8>,
    adjacency: Adjacency,
}

impl<T> Grid<T> {
    /// The space in which a move is a step to a neighbor that `is_open`.
    ///
    /// No move leaves the grid. A search may start on any cell, open or not, but it only ever
    /// enters open ones, so let `is_open` accept the goal. Moves are tried in the order of
    /// [`Adjacency::directions`].
    pub fn space(&self, adjacency: Adjacency, is_open: impl Fn(&T) -> bool) -> GridSpace {
        let open = self.map_inside(false, is_open);
        let (mut exits, first) = (self.filled(0), self.row_start(0));
        for (bit, &direction) in adjacency.directions().iter().enumerate() {
            let neighbors = &open.cells[self.step(Cell(first as u32), direction).0 as usize..];
            for (exits, &is_open) in exits.cells[first..].iter_mut().zip(neighbors) {
                *exits |= u8::from(is_open) << bit;
            }
        }
        GridSpace { exits: exits.with_border(0), adjacency }
    }
}

impl GridSpace {
    /// A search of this space on a store of one byte a cell.
    pub fn search(self) -> Search<Self, GridStore> {
        let store = Dense::new(self.exits.cells.len(), self.exits.strides);
        Search::new(self).stored_in(store)
    }
}

impl<P: Space<State = Cell, Move = Direction>, St, O> Search<P, St, O> {
    /// Remembers the cells of `grid` in one byte each, for a space of your own. A move need not be
    /// a step in its direction, but the first that is not adds eight bytes a cell.
    pub fn on_grid<T>(self, grid: &Grid<T>) -> Search<P, GridStore, O> {
        self.stored_in(Dense::new(grid.cells.len(), grid.strides))
    }
}

/// The store of [`Search::on_grid`].
pub type GridStore = Dense<Cell, Direction, Strides>;

/// A cell keeps the direction that reached it, and its parent lies one step the other way.
impl Numbering<Cell, Direction> for Strides {
    #[inline]
    fn index(&self, cell: &Cell) -> usize {
        cell.0 as usize
    }

    #[inline]
    fn undo(&self, &cell: &Cell, &step: &Direction) -> Option<Cell> {
        Some(self.step_back(cell, step))
    }
}

impl fmt::Debug for GridSpace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = (self.exits.rows(), self.exits.cols());
        write!(f, "GridSpace {{ rows: {rows}, cols: {cols}, adjacency: {:?} }}", self.adjacency)
    }
}

impl Space for GridSpace {
    type State = Cell;
    type Move = Direction;

    #[inline]
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        for (direction, next) in self.exits.neighbors_in(cell, self.exits[cell]) {
            emit(direction, next);
        }
    }
}

/// A closed cell has moves too, since a search may start there. It has no predecessors.
impl Reversible for GridSpace {
    #[inline]
    fn predecessors(&self, &cell: &Cell, mut emit: impl FnMut(Cell)) {
        for &direction in self.adjacency.directions() {
            let previous = self.exits.step(cell, direction);
            if self.exits[previous] >> direction.opposite() as u8 & 1 == 1 {
                emit(previous);
            }
        }
    }
}
