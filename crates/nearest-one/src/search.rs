//! Do not search from each cell for a 1. Search once, from all the 1s together.
//!
//! ```text
//! 0 0 0 1      . . . 0      . . 1 0      2 2 1 0      The queue starts with every 1 in it.
//! 0 0 0 0      . . . .      1 . . 1      1 2 2 1      Their waves spread at the same speed, so
//! 1 0 0 0      0 . . .      0 1 . .      0 1 2 2      the first to reach a cell comes from its
//! matrix       depth 0      depth 1      depth 2      nearest 1, and the depth is the distance.
//! ```
//!
//! All the moves are in `successors`. If you change them, run the command with `--algo bfs`: its
//! default, `sweep`, has the usual moves built in. A move that has no way back also needs a change
//! to `predecessors`, in `solve.rs`, if you search from both ends.

use bfs_core::{Cell, Direction, Grid, GridStore, Limit, Limits, Observer, Search, Space, Stats};

use crate::{DistanceMap, Matrix};

/// The state space of a [`Matrix`]. A state is a cell, and a move is a step up, right, down or left.
/// Nothing is in the way, so the fewest moves between two cells are their Manhattan distance.
#[derive(Clone, Debug)]
pub struct NearestOneSpace {
    /// This is false only on the border around the matrix.
    is_inside: Grid<bool>,
}

impl Space for NearestOneSpace {
    type State = Cell;
    type Move = Direction;

    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        for direction in Direction::FOUR {
            let next = self.is_inside.step(cell, direction);
            if self.is_inside[next] {
                emit(direction, next);
            }
        }
    }
}

impl NearestOneSpace {
    /// A search of this space that keeps its marks in a grid.
    pub fn search(self) -> Search<Self, GridStore> {
        let shape = self.is_inside.filled(());
        Search::new(self).on_grid(&shape)
    }
}

impl Matrix {
    /// The state space, on which any of `bfs_core`'s engines can run.
    pub fn space(&self) -> NearestOneSpace {
        NearestOneSpace { is_inside: self.ones.filled(true).with_border(false) }
    }

    /// Where the search starts: at every 1, in reading order.
    pub fn sources(&self) -> impl Iterator<Item = Cell> + '_ {
        self.ones.cells_where(|&is_one| is_one)
    }
}

/// The depth at which one search from all the 1s reaches each cell. There must be a 1.
pub(crate) fn by_bfs(
    matrix: &Matrix,
    limits: Limits,
    observer: &mut dyn Observer<Cell, Direction>,
) -> (Result<DistanceMap, Limit>, Stats) {
    let mut distances = DistanceMap::for_matrix(matrix);
    let mut search = matrix.space().search().limits(limits).attach(observer);
    let finished = search.traverse(matrix.sources(), |visit| {
        distances.set(*visit.state(), visit.depth());
    });
    (finished.map(|()| distances), search.stats())
}
