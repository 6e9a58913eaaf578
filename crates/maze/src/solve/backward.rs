//! The maze's moves backwards, for reading a route back and for searching from both ends.
//!
//! They are worked out from `successors`, so a move that is added there needs nothing here. A move
//! into a cell is a step from one of its neighbors, or else a *leap*, such as a teleporter's. Only
//! a look at every cell can find those.

use bfs_core::{Action, Adjacency, Cell, Direction, Event, Observer, Reversible, Side, Space};

use crate::model::depths::Depths;
use crate::model::leaps::Leap;
use crate::Neighbors::{Eight, Four, Octile};
use crate::{MazeSpace, Route, Terrain};

impl MazeSpace<'_> {
    /// The first move that leads from one cell to the other.
    pub(crate) fn move_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        let mut first = None;
        self.successors(&from, |direction, next| {
            first = first.or((next == to).then_some(direction))
        });
        first
    }

    /// Gives `emit` each neighbor that has a step into `cell`, and the direction in which it lies.
    #[inline]
    fn steps_back(&self, cell: Cell, mut emit: impl FnMut(Direction, Cell)) {
        for &back in self.neighbors.adjacency().directions() {
            let earlier = self.maze.terrain.step(cell, back);
            if self.maze.terrain[earlier] != Terrain::Wall
                && self.move_between(earlier, cell).is_some()
            {
                emit(back, earlier);
            }
        }
    }

    pub(super) fn leaps(&self) -> &[Leap] {
        // With the neighbors spelled out, the compiler sees that a usual step is no leap, and
        // drops nearly all the work.
        self.maze.leaps.0[self.neighbors as usize].get_or_init(|| match self.neighbors {
            Four => Self { neighbors: Four, ..*self }.find_leaps(),
            Eight => Self { neighbors: Eight, ..*self }.find_leaps(),
            Octile => Self { neighbors: Octile, ..*self }.find_leaps(),
        })
    }

    #[inline]
    fn leaps_into(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let leaps = self.leaps();
        let from_first = &leaps[leaps.partition_point(|leap| leap.to < cell)..];
        from_first.iter().take_while(move |leap| leap.to == cell).map(|leap| leap.from)
    }

    #[inline(always)]
    fn find_leaps(&self) -> Vec<Leap> {
        let (terrain, mut leaps) = (&self.maze.terrain, Vec::new());
        let has_diagonals = self.neighbors.adjacency() == Adjacency::Eight;
        terrain.cells_where(|&terrain| terrain != Terrain::Wall).for_each(|from| {
            self.successors(&from, |direction, to| {
                if to != terrain.step(from, direction)
                    || (!has_diagonals && direction.parts().is_some())
                {
                    leaps.push(Leap { to, from });
                }
            });
        });
        leaps.sort_unstable();
        leaps
    }

    /// The route to a goal that is so many `steps` from the start, read backwards from `depths`.
    ///
    /// Where several neighbors are one step nearer to the start, the first is taken: up, right,
    /// down, left, and then the diagonals. That decides among equally short routes.
    pub(super) fn read_back(&self, depths: &Depths, steps: usize) -> Option<Route> {
        let step_back = |cell: Cell, depth: usize| {
            let (is_nearer, mut first) =
                (|earlier: &Cell| depths.get(*earlier) == Some(depth), None);
            self.steps_back(cell, |_, earlier| first = first.or(Some(earlier).filter(is_nearer)));
            first.or_else(|| self.leaps_into(cell).find(is_nearer))
        };
        // The search stopped at one goal, so an earlier one that is as near may have no depth yet.
        let mut nearest = self.goals().filter(|&goal| match steps {
            0 => depths.get(goal) == Some(0),
            _ => step_back(goal, steps - 1).is_some(),
        });
        let mut cells = vec![nearest.next()?];
        for depth in (0..steps).rev() {
            cells.push(step_back(cells[cells.len() - 1], depth)?);
        }
        Some(self.route_back(cells))
    }

    /// The route along `cells`, which run from a goal back to the start.
    pub(super) fn route_back(&self, mut cells: Vec<Cell>) -> Route {
        cells.reverse();
        let step = |pair: &[Cell]| self.move_between(pair[0], pair[1]).expect("a move joins them");
        Route::through(&self.maze.terrain, &cells, cells.windows(2).map(step).collect())
    }
}

impl Reversible for MazeSpace<'_> {
    #[inline]
    fn predecessors(&self, &cell: &Cell, mut emit: impl FnMut(Cell)) {
        self.steps_back(cell, |_, earlier| emit(earlier));
        self.leaps_into(cell).for_each(emit);
    }
}

/// The space in which a move takes back one of the walker's.
///
/// Of several shortest paths, an engine gives the first by the order of the moves as seen from its
/// sources. The maze wants the first as seen from its goal, so a search from both ends runs on this.
pub(super) struct Backward<'a>(pub(super) MazeSpace<'a>);

impl Space for Backward<'_> {
    type State = Cell;
    type Move = Direction;

    /// A leap has no way back among the directions, and any will do for its name.
    #[inline]
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        self.0.steps_back(cell, &mut emit);
        self.0.leaps_into(cell).for_each(|earlier| emit(Direction::Up, earlier));
    }
}

impl Reversible for Backward<'_> {
    #[inline]
    fn predecessors(&self, cell: &Cell, mut emit: impl FnMut(Cell)) {
        self.0.successors(cell, |_, later| emit(later));
    }
}

/// Shows `observer` an `event` in the [`Backward`] space as one in the maze itself.
pub(super) fn mirror(
    space: MazeSpace<'_>,
    event: Event<'_, Cell, Direction>,
    observer: &mut dyn Observer<Cell, Direction>,
) {
    let (event, cell, parent) = match (event.action(), event.state(), event.parent()) {
        // The move that joins the sides is reported from the forward side, and so is turned round.
        (Action::Meet, earlier, Some(later)) => (event, later, Some(earlier)),
        (Action::Meet, cell, None) => (event, cell, None),
        (_, cell, parent) => (event.mirrored(), cell, parent),
    };
    let forward_parent = parent.filter(|_| event.side() == Side::Forward);
    let step = forward_parent.and_then(|&parent| space.move_between(parent, *cell));
    observer.observe(event.with_parts(cell, parent, step.as_ref()));
}
