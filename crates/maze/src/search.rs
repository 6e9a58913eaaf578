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
//! default, `branchless`, has the usual moves built in. For a longer move than a step, such as a
//! knight's, `terrain.offset(cell, down, right)` gives the cell if it is in the maze.

use bfs_core::{Cell, Direction, GridStore, Observer, Outcome, Search, Space};

use crate::model::{depths::Depths, goals::Goals};
use crate::{Maze, Neighbors, Terrain};

/// The state space of a [`Maze`]. A state is a [`Cell`].
#[derive(Clone, Copy, Debug)]
pub struct MazeSpace<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) neighbors: Neighbors,
    pub(crate) start: Option<Cell>,
    pub(crate) goals: Goals<'a>,
}

impl Space for MazeSpace<'_> {
    type State = Cell;
    type Move = Direction;

    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        let terrain = &self.maze.terrain;
        for &direction in self.neighbors.adjacency().directions() {
            let next = terrain.step(cell, direction);
            // The maze has a border of walls, so the first test also keeps the walker inside. The
            // second is for game maps, and always passes in the lesson's maze.
            if terrain[next] != Terrain::Wall && self.neighbors.allow(terrain, cell, direction) {
                emit(direction, next);
            }
        }
    }
}

impl MazeSpace<'_> {
    /// Where the walker stands, unless that is a wall or lies outside the maze.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Whether the walker has arrived in `cell`.
    pub fn is_goal(&self, cell: &Cell) -> bool {
        self.goals.contains(cell)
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
