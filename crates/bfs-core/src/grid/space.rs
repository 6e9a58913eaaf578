//! A grid as a state space: a state is a cell, and a move is a step to an open neighbor.

use super::{Adjacency, Cell, Direction, Grid};
use crate::store::Store;
use crate::{Reversible, Search, Space};

/// The space that [`Grid::space`] makes. It knows its own walls, so it is right on any store.
#[derive(Clone, Debug)]
pub struct GridSpace {
    places: Grid<Place>,
    adjacency: Adjacency,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Border,
    Closed,
    Open,
}

impl<T> Grid<T> {
    /// The space in which a move is a step to a neighbor that `is_open`.
    ///
    /// No move leaves the grid. A search may start on any cell, open or not, but it only ever
    /// enters open ones, so let `is_open` accept the goal. Moves are tried in the order of
    /// [`Adjacency::directions`].
    pub fn space(&self, adjacency: Adjacency, is_open: impl Fn(&T) -> bool) -> GridSpace {
        let place = |value: &T| if is_open(value) { Place::Open } else { Place::Closed };
        GridSpace { places: self.map_inside(Place::Border, place), adjacency }
    }
}

impl GridSpace {
    /// A search of this space on the fast store, [`Grid::dense_store`].
    pub fn search(self) -> Search<Self, impl Store<Cell, Direction> + Clone> {
        let store = self.places.dense_store();
        Search::new(self).store(store)
    }
}

impl Space for GridSpace {
    type State = Cell;
    type Move = Direction;

    #[inline]
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        self.places.steps(cell, self.adjacency, |direction, next| {
            if self.places[next] == Place::Open {
                emit(direction, next);
            }
        });
    }
}

/// A closed cell has moves too, since a search may start there. It has no predecessors.
impl Reversible for GridSpace {
    #[inline]
    fn predecessors(&self, &cell: &Cell, mut emit: impl FnMut(Cell)) {
        if self.places[cell] == Place::Open {
            self.places.steps(cell, self.adjacency, |_, previous| {
                if self.places[previous] != Place::Border {
                    emit(previous);
                }
            });
        }
    }
}
