//! Stores of one byte a cell. A cell keeps the direction that reached it, and its parent lies one
//! step the other way.

use super::{Cell, Direction, Grid, Strides};
use crate::store::{Dense, Store};

const NOT_A_STEP: &str =
    "on a grid's store each move must be one step in its direction; for jumps \
                          and knight's moves, use the default store or `Search::dense`";

impl<T> Grid<T> {
    /// The fast store for a space of your own whose moves are single [`Grid::step`]s.
    ///
    /// # Panics
    /// In a debug build, a search panics at a move that is no such step.
    pub fn dense_store(&self) -> impl Store<Cell, Direction> + Clone {
        Dense::undoing(self.cells.len(), number, undo(self.strides), NOT_A_STEP)
    }

    /// A [`Grid::dense_store`] that also holds the walls: the border, and each cell that is not
    /// `is_open`, count as seen before a search begins.
    ///
    /// Unlike every other store, this one changes the answer. A space that relies on it walks
    /// through walls on any other store, and a source that is not open reaches nothing.
    /// [`Grid::space`] has neither trap.
    pub fn store(&self, is_open: impl Fn(&T) -> bool) -> impl Store<Cell, Direction> + Clone {
        let mut store = Dense::undoing(self.cells.len(), number, undo(self.strides), NOT_A_STEP);
        store.close(self.map_inside(false, is_open).cells.into_iter());
        store
    }
}

#[inline]
fn number(cell: &Cell) -> usize {
    cell.0 as usize
}

fn undo(strides: Strides) -> impl Fn(&Cell, &Direction) -> Cell + Clone {
    move |&cell, direction| strides.step(cell, direction.opposite())
}
