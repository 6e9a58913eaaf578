//! Searching from both ends, to the route that breadth-first search reads back from the goal.
//!
//! Of several shortest paths, the engine gives the first by the order of the moves as seen from
//! its sources. The maze wants the first as seen from its goal. So the engine is given the maze
//! with every step reversed and the ends swapped, and an observer is shown it the right way round.

use bfs_core::Store;
use bfs_core::{
    Action, Cell, Direction, Event, Observer, Outcome, Reversible, Search, Side, Space,
};

use crate::{MazeSpace, Route, Terrain};

impl Reversible for MazeSpace<'_> {
    fn predecessors(&self, cell: &Cell, mut emit: impl FnMut(Cell)) {
        Reversed(*self).successors(cell, |_, earlier| emit(earlier));
    }
}

/// The space in which a move takes back a step of the walker.
pub(crate) struct Reversed<'a>(pub(crate) MazeSpace<'a>);

impl Space for Reversed<'_> {
    type State = Cell;
    type Move = Direction;

    #[inline]
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        let Self(space) = self;
        for &back in space.neighbors.adjacency().directions() {
            let earlier = space.maze.terrain.step(cell, back);
            if space.maze.terrain[earlier] != Terrain::Wall
                && (space.has_only_walls || space.can_step(earlier, back.opposite()))
            {
                emit(back, earlier);
            }
        }
    }
}

impl Reversible for Reversed<'_> {
    #[inline]
    fn predecessors(&self, cell: &Cell, mut emit: impl FnMut(Cell)) {
        self.0.successors(cell, |_, later| emit(later));
    }
}

impl MazeSpace<'_> {
    pub(crate) fn bidirectional<O: Observer<Cell, Direction>>(
        &self,
        search: &mut Search<Reversed<'_>, impl Store<Cell, Direction> + Clone, O>,
    ) -> Outcome<Route> {
        search.bidirectional(self.goals(), self.start).map(|path| {
            let start = self.maze.terrain.pos(path.states()[path.moves().len()]);
            Route { start, moves: path.moves().iter().rev().map(|back| back.opposite()).collect() }
        })
    }

    /// Shows `observer` an `event` in the [`Reversed`] space as one in the maze itself.
    pub(crate) fn mirror(
        &self,
        event: Event<'_, Cell, Direction>,
        observer: &mut impl Observer<Cell, Direction>,
    ) {
        let (event, cell, parent) = match (event.action(), event.state(), event.parent()) {
            // The move that joins the sides is reported from the forward side, and so is turned round.
            (Action::Meet, earlier, Some(later)) => (event, later, Some(earlier)),
            (Action::Meet, cell, None) => (event, cell, None),
            (_, cell, parent) => (event.mirrored(), cell, parent),
        };
        // Only the forward side has moves, and the engine knows them for the other.
        let step = parent.filter(|_| event.side() == Side::Forward).and_then(|&parent| {
            let mut directions = self.neighbors.adjacency().directions().iter();
            directions.find(|&&direction| self.maze.terrain.step(parent, direction) == *cell)
        });
        observer.observe(event.with_parts(cell, parent, step));
    }
}
