//! The two ways to ask for a route, and the choice of an algorithm.

use bfs_core::{
    Cell, Direction, Event, Limits, Observer, Outcome, Path, Pos, Report, Search, Stats,
};

use crate::bidirectional::Reversed;
use crate::distances::Distances;
use crate::{branchless, jumps, Maze, MazeSpace, Neighbors, Route};

/// The algorithm, limits and observer of [`Maze::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Cell, Direction>;

/// How to search.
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
}

impl Algo {
    pub(crate) fn fastest_for(neighbors: Neighbors) -> Self {
        match neighbors {
            Neighbors::Four | Neighbors::Eight => Self::Bfs,
            Neighbors::Octile => Self::Astar,
        }
    }

    pub(crate) fn suited_to(self, neighbors: Neighbors) -> Self {
        match (self, neighbors) {
            (Self::Bfs | Self::Bidirectional, Neighbors::Octile) => Self::Dijkstra,
            (Self::Jps, Neighbors::Four | Neighbors::Eight) => Self::Astar,
            _ => self,
        }
    }

    /// The algorithm that runs on `maze` when this one is asked for.
    pub(crate) fn on(self, maze: &Maze, neighbors: Neighbors) -> Self {
        match self.suited_to(neighbors) {
            Self::Jps if maze.has_water() || !maze.other_goals.is_empty() => Self::Astar,
            algo => algo,
        }
    }
}

impl Maze {
    /// A function of a start and a goal, which answers any number of queries with one search's memory.
    pub fn router<'a>(
        &'a self,
        neighbors: Neighbors,
        algo: Algo,
        limits: Limits,
        observer: impl FnMut(bfs_core::Event<'_, Cell, Direction>) + 'a,
    ) -> impl FnMut(Pos, Pos) -> (Outcome<Route>, Stats) + 'a {
        MazeSpace { other_goals: &[], ..self.space(neighbors) }.solver(algo, limits, observer)
    }

    /// A shortest route from the start to the nearest goal, if there is one.
    pub fn solve(&self, neighbors: Neighbors) -> Option<Route> {
        let space = self.space(neighbors);
        if space.has_only_walls {
            return branchless::route(&space);
        }
        let options = Options::new().algo(Algo::fastest_for(neighbors));
        self.solve_with(neighbors, options).into_outcome().found()
    }

    /// Searches for a route as `options` say, or else breadth-first. The report has the route, its
    /// cells and the work done. The route is a shortest one unless the [`Algo`] says otherwise.
    ///
    /// No route begins or ends on a wall or outside the maze. The costs in limits and events are in
    /// [`Neighbors::unit`]s.
    pub fn solve_with(&self, neighbors: Neighbors, options: Options<'_>) -> Report<Route, Cell> {
        self.space(neighbors).solve_between(self.start, self.goal, options)
    }
}

/// The observer of a search that nobody watches. It compiles to nothing.
pub(crate) fn ignore(_: Event<'_, Cell, Direction>) {}

/// An algorithm, with the memory that it keeps from one query to the next.
enum Method<Forward, Backward, Jumping> {
    Bfs(Forward, Distances),
    Bidirectional(Backward),
    Dijkstra(Forward),
    Astar(Forward),
    Dfs(Forward),
    Greedy(Forward),
    Jps(Jumping),
}

impl<'a> MazeSpace<'a> {
    pub(crate) fn solve_between(
        self,
        from: Pos,
        to: Pos,
        mut options: Options<'_>,
    ) -> Report<Route, Cell> {
        let (algo, limits) = (options.chosen_algo().unwrap_or_default(), options.chosen_limits());
        let (outcome, stats) = if options.is_watching() {
            self.solver(algo, limits, move |event| options.observe(event))(from, to)
        } else {
            self.solver(algo, limits, ignore)(from, to)
        };
        let cells = match &outcome {
            Outcome::Found(route) => {
                route.positions().filter_map(|pos| self.maze.terrain.cell(pos)).collect()
            }
            Outcome::Unreachable | Outcome::LimitReached(_) => Vec::new(),
        };
        Report::new(outcome, cells, stats)
    }

    /// A function that finds the route between any two positions. Its memory is allocated once.
    pub(crate) fn solver(
        self,
        algo: Algo,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, Cell, Direction>) + 'a,
    ) -> impl FnMut(Pos, Pos) -> (Outcome<Route>, Stats) + 'a {
        let (terrain, neighbors) = (&self.maze.terrain, self.neighbors);
        let forward = |observer| Search::new(self).on_grid(terrain).limits(limits).watch(observer);
        let mut method = match algo.on(self.maze, neighbors) {
            Algo::Bfs => Method::Bfs(forward(observer), Distances::new(self.maze)),
            Algo::Bidirectional => {
                let search = Search::new(Reversed(self)).on_grid(terrain);
                Method::Bidirectional(
                    search.limits(limits).watch(move |event| self.mirror(event, &mut observer)),
                )
            }
            Algo::Dijkstra => Method::Dijkstra(forward(observer)),
            Algo::Astar => Method::Astar(forward(observer)),
            Algo::Dfs => Method::Dfs(forward(observer)),
            Algo::Greedy => Method::Greedy(forward(observer)),
            Algo::Jps => Method::Jps(jumps::solver(self.maze, limits, observer)),
        };

        move |from, to| {
            let space = self.between(from, to);
            let (Some(start), Some(goal)) = (space.start, space.goal) else {
                return (Outcome::Unreachable, Stats::default());
            };
            let is_goal = |cell: &Cell| space.is_goal(cell);
            let weight = |_: &Cell, &direction: &Direction| neighbors.weight(direction);
            // No goal is nearer than the rectangle around them all, which is as quick to measure
            // to for a million goals as for one.
            let (low, high) = space.bounds(to);
            let estimate = |&cell: &Cell| {
                let pos = terrain.pos(cell);
                let (row, col) =
                    (pos.row.max(low.row).min(high.row), pos.col.max(low.col).min(high.col));
                neighbors.estimate(pos, Pos::new(row, col))
            };
            let route =
                |path: Path<Cell, Direction>| Route { start: from, moves: path.into_parts().1 };
            match &mut method {
                Method::Bfs(search, distances) => (space.bfs(search, distances), search.stats()),
                Method::Bidirectional(search) => (space.bidirectional(search), search.stats()),
                Method::Dijkstra(search) => {
                    (search.dijkstra([start], is_goal, weight).map(route), search.stats())
                }
                Method::Astar(search) => {
                    (search.astar([start], is_goal, weight, estimate).map(route), search.stats())
                }
                Method::Dfs(search) => {
                    let path =
                        search.weighted(|from, step, _| weight(from, step)).dfs([start], is_goal);
                    (path.map(route), search.stats())
                }
                Method::Greedy(search) => {
                    let path = search.weighted(|from, step, _| weight(from, step)).greedy(
                        [start],
                        is_goal,
                        estimate,
                    );
                    (path.map(route), search.stats())
                }
                Method::Jps(solve) => solve(start, goal),
            }
        }
    }
}
