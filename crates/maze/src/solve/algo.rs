//! The algorithms, and which stands in where one cannot run.

use bfs_core::{Cell, Direction};

use crate::{Maze, Neighbors};

/// The algorithm, limits and observer of [`Maze::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Cell, Direction>;

/// How to search. All follow the moves in `search.rs`, except the two tuned methods, `Jps` and
/// `Branchless`, which have the usual moves built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// Breadth-first from the start. It cannot weigh steps, so for octile moves Dijkstra stands in.
    #[default]
    Bfs,
    /// From both ends, to the same route. For octile moves Dijkstra stands in.
    Bidirectional,
    /// Cheapest first.
    Dijkstra,
    /// Cheapest first, counting the distance left as if there were no walls.
    Astar,
    /// Depth-first. The route is not necessarily shortest.
    Dfs,
    /// Whatever looks nearest to the goal first. The route is not necessarily shortest.
    Greedy,
    /// A* that jumps from corner to corner. It needs octile moves, one goal and no water, and
    /// otherwise A* stands in.
    Jps,
    /// The route of `bfs` in half the time, with no events, counts or limits. For octile moves
    /// Dijkstra stands in, and where there is water `bfs` does.
    Branchless,
}

impl Algo {
    /// The algorithm that runs on `maze` when this one is asked for.
    pub(crate) fn on(self, maze: &Maze, neighbors: Neighbors) -> Self {
        match (self, neighbors) {
            (Algo::Bfs | Algo::Bidirectional | Algo::Branchless, Neighbors::Octile) => {
                Algo::Dijkstra
            }
            (Algo::Branchless, _) if maze.has_water() => Algo::Bfs,
            (Algo::Jps, Neighbors::Four | Neighbors::Eight) => Algo::Astar,
            (Algo::Jps, _) if maze.has_water() || !maze.other_goals.is_empty() => Algo::Astar,
            _ => self,
        }
    }
}
