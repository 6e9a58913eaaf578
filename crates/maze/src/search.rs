//! A state is a cell that is no wall, and a move is a step to a neighbor that is none either.
//! Breadth-first search reaches the cells in order of their distance from the start:
//!
//! ```text
//! S . #        0 1 #        The goal is 4 steps away. To find the way, begin at the
//! # . .        # 2 3        goal and keep stepping to a neighbor whose distance is
//! E . .        4 3 4        one less: 4, 3, 2, 1, 0. That is the route, backwards.
//! ```

use bfs_core::Store;
use bfs_core::{Cell, Direction, Observer, Outcome, Search, Space};

use crate::distances::Distances;
use crate::Terrain::Wall;
use crate::{Maze, Neighbors, Route};

/// The cells of a maze and the steps between them, for any engine to search. See [`Maze::space`].
#[derive(Clone, Copy, Debug)]
pub struct MazeSpace<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) neighbors: Neighbors,
    /// True of an ordinary maze. Water and octile corners need the finer rules of `can_step`.
    pub(crate) has_only_walls: bool,
    pub(crate) start: Option<Cell>,
    pub(crate) goal: Option<Cell>,
    /// Most mazes have none. They are sorted.
    pub(crate) other_goals: &'a [Cell],
}

impl Space for MazeSpace<'_> {
    type State = Cell;
    type Move = Direction;

    /// The maze has a border of walls, so the test for a wall also keeps the walker inside.
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        let terrain = &self.maze.terrain;
        for &direction in self.neighbors.adjacency().directions() {
            let next = terrain.step(cell, direction);
            if terrain[next] != Wall && (self.has_only_walls || self.can_step(cell, direction)) {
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

    /// Where the walker is going, unless that is a wall or lies outside the maze.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }

    /// Whether `cell` is that one, or another of the maze's goals.
    pub fn is_goal(&self, cell: &Cell) -> bool {
        Some(*cell) == self.goal || self.other_goals.binary_search(cell).is_ok()
    }

    /// Writes down the distance of each cell until the goal has one, and reads the route from them.
    pub(crate) fn bfs<O: Observer<Cell, Direction>>(
        &self,
        search: &mut Search<Self, impl Store<Cell, Direction>, O>,
        distances: &mut Distances,
    ) -> Outcome<Route> {
        distances.clear();
        let reached = search.traverse_until(self.start, |visit| {
            distances.set(*visit.state(), visit.depth());
            self.is_goal(visit.state())
        });
        reached.map(|steps| Route::read_back(self, distances, steps))
    }
}
