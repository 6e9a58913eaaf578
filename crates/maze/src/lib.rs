#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod format;
mod judge;
mod model;
mod moving_ai;
mod parse;

pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Algo, Maze, Neighbors, Route, Terrain};

use bfs_core::store::Store;
use bfs_core::{Cell, Direction, Event, Limits, Outcome, Pos, Reversible, Search, Space, Stats};

/// A state is a cell. The search starts at the goal, so a move retraces a step of the walker.
/// Walls are left to the store, which admits none.
struct Retracing<'a> {
    maze: &'a Maze,
    neighbors: Neighbors,
    has_water: bool,
}

impl Space for Retracing<'_> {
    type State = Cell;
    type Move = Direction;

    #[inline(always)]
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        let Self { maze, neighbors, has_water } = *self;
        let is_wet = has_water && maze.terrain[cell] == Terrain::Water;
        maze.terrain.steps(
            cell,
            neighbors.adjacency(),
            #[inline(always)]
            |direction, earlier| {
                let only_walls_matter = !is_wet && !neighbors.minds_corners(direction);
                if only_walls_matter || maze.can_step(earlier, direction.opposite(), neighbors) {
                    emit(direction, earlier);
                }
            },
        );
    }
}

impl Reversible for Retracing<'_> {
    #[inline(always)]
    fn predecessors(&self, &cell: &Cell, mut emit: impl FnMut(Cell)) {
        self.maze.terrain.steps(cell, self.neighbors.adjacency(), |direction, later| {
            if self.maze.can_step(cell, direction, self.neighbors) {
                emit(later);
            }
        });
    }
}

impl Maze {
    /// A shortest route from the start to the goal, if there is one.
    pub fn solve(&self, neighbors: Neighbors) -> Option<Route> {
        self.router(neighbors, Algo::Bfs, Limits::NONE, |_| ())(self.start, self.goal).0.found()
    }

    /// A function that finds a shortest route between any two positions, reusing its memory.
    ///
    /// No route begins or ends on a wall or outside the maze. Costs are in [`Neighbors::unit`]s.
    pub fn router<'a>(
        &'a self,
        neighbors: Neighbors,
        algo: Algo,
        limits: Limits,
        observer: impl FnMut(Event<'_, Cell>) + 'a,
    ) -> impl FnMut(Pos, Pos) -> (Outcome<Route>, Stats) + 'a {
        let mut search = self.search(neighbors).limits(limits).observer(observer);
        move |from, to| {
            let (Some(start), Some(goal)) = (self.open_cell(from), self.open_cell(to)) else {
                return (Outcome::Unreachable, Stats::default());
            };
            let is_start = |&cell: &Cell| cell == start;
            let weight = |_: &Cell, &direction: &Direction| neighbors.weight(direction);
            let estimate = |&cell: &Cell| neighbors.estimate(self.terrain.pos(cell), from);
            let path = match algo.suited_to(neighbors) {
                Algo::Bfs => search.bfs([goal], is_start),
                Algo::Bidirectional => search.bidirectional([goal], [start]),
                Algo::Dijkstra => search.dijkstra([goal], is_start, weight),
                Algo::Astar => search.astar([goal], is_start, weight, estimate),
            };
            (path.map(|path| Route::retraced(from, path.into_parts().1)), search.stats())
        }
    }

    fn search(
        &self,
        neighbors: Neighbors,
    ) -> Search<Retracing<'_>, impl Store<Cell, Direction> + Clone> {
        let store = self.terrain.store(|&terrain| terrain != Terrain::Wall);
        let has_water = self
            .terrain
            .iter_rows()
            .any(|row| row.iter().fold(false, |any, &cell| any | (cell == Terrain::Water)));
        Search::new(Retracing { maze: self, neighbors, has_water }).store(store)
    }
}
