//! A state is a cell that is no wall, and a move is a step to a neighbor that is none either.
//! Breadth-first search reaches the cells in order of their distance from the start:
//!
//! ```text
//! S . #        0 1 #        The goal is 4 steps away. To find the way, begin at the
//! # . .        # 2 3        goal and keep stepping to a neighbor whose distance is
//! E . .        4 3 4        one less: 4, 3, 2, 1, 0. That is the route, backwards.
//! ```
//!
//! All the moves are in `successors`. If you change them, run the command with `--algo bfs`: its
//! default, `branchless`, has the usual moves built in.

use bfs_core::{Cell, Direction, GridStore, Observer, Outcome, Search, Space};

use crate::model::depths::Depths;
use crate::{Maze, Neighbors, Terrain};

/// The state space of a [`Maze`]. It says which moves there are, and its searcher what they cost.
#[derive(Clone, Copy, Debug)]
pub struct MazeSpace<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) neighbors: Neighbors,
    pub(crate) start: Option<Cell>,
    pub(crate) goal: Option<Cell>,
    /// Most mazes have none. They are sorted.
    pub(crate) other_goals: &'a [Cell],
}

impl Space for MazeSpace<'_> {
    type State = Cell;
    type Move = Direction;

    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        let terrain = &self.maze.terrain;
        // The maze has a border of walls, so this also keeps the walker inside. Where a map has
        // water, no step leads between that and the ground.
        let is_open = |direction| {
            let ahead = terrain[terrain.step(cell, direction)];
            ahead != Terrain::Wall && ahead == terrain[cell]
        };
        for &direction in self.neighbors.adjacency().directions() {
            let cuts_corner = self.neighbors == Neighbors::Octile
                && direction.parts().is_some_and(|[one, other]| !is_open(one) || !is_open(other));
            if is_open(direction) && !cuts_corner {
                emit(direction, terrain.step(cell, direction));
            }
        }
    }
}

impl MazeSpace<'_> {
    /// Where the walker stands, unless that is a wall or lies outside the maze.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Where the walker is going, unless that is a wall or lies outside the maze.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }

    /// That goal and the maze's others, in reading order.
    pub fn goals(&self) -> impl Iterator<Item = Cell> + '_ {
        // All goals have one symbol, so if the first is a wall, so are the others.
        self.goal.iter().flat_map(|goal| [goal].into_iter().chain(self.other_goals)).copied()
    }

    /// Whether `cell` is one of the goals.
    pub fn is_goal(&self, cell: &Cell) -> bool {
        Some(*cell) == self.goal || self.other_goals.binary_search(cell).is_ok()
    }
}

/// Writes down the depth of each cell until a goal has one, and gives that depth. The route is
/// then read back from the `depths`, in `solve/backward.rs`. `traverse_until` is the loop of
/// breadth-first search, which shows us each cell as it is pushed.
pub(crate) fn by_bfs(
    space: MazeSpace<'_>,
    search: &mut Search<MazeSpace<'_>, GridStore, impl Observer<Cell, Direction>>,
    depths: &mut Depths,
) -> Outcome<usize> {
    search.traverse_until(space.start(), |visit| {
        depths.set(*visit.state(), visit.depth());
        space.is_goal(visit.state())
    })
}
