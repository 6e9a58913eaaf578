//! The ways in: the plain answer, the answer under options, and the space for a search of one's own.

pub(crate) mod algo;
mod backward;
mod methods;

use bfs_core::{Cell, Direction, Event, Limits, Outcome, Pos, Report, Stats};

use self::algo::{Algo, Options};
use crate::model::goals::Goals;
use crate::{Maze, MazeSpace, Neighbors, Route};

impl Maze {
    /// A shortest route from the start to the nearest goal, if there is one. It is found by
    /// breadth-first search, or for octile moves by Dijkstra's algorithm.
    pub fn solve(&self, neighbors: Neighbors) -> Option<Route> {
        self.space(neighbors).router(Options::new())(self.start, self.goal).0.found()
    }

    /// Searches for a route as `options` say, or else breadth-first. The report has the route, its
    /// cells and the work done. The route is a shortest one unless the [`Algo`] says otherwise.
    ///
    /// No route begins or ends on a wall or outside the maze. The costs in limits and events are in
    /// [`Neighbors::unit`]s.
    pub fn solve_with(&self, neighbors: Neighbors, options: Options<'_>) -> Report<Route, Cell> {
        self.space(neighbors).solve_between(self.start, self.goal, options)
    }

    /// A function of a start and a goal, which answers any number of queries with one search's memory.
    pub fn router<'a>(
        &'a self,
        neighbors: Neighbors,
        algo: Algo,
        limits: Limits,
        observer: impl FnMut(Event<'_, Cell, Direction>) + 'a,
    ) -> impl FnMut(Pos, Pos) -> (Outcome<Route>, Stats) + 'a {
        let options = Options::new().algo(algo).limits(limits).watch(observer);
        let goals = Goals { first: None, others: &[] };
        MazeSpace { goals, ..self.space(neighbors) }.router(options)
    }

    /// The state space of a walker who steps to these `neighbors`, on which any of `bfs_core`'s
    /// engines can run. They are fastest [`on_grid`](bfs_core::Search::on_grid) [`Maze::terrain`].
    pub fn space(&self, neighbors: Neighbors) -> MazeSpace<'_> {
        let goals = Goals { first: self.open_cell(self.goal), others: &self.other_goals };
        MazeSpace { maze: self, neighbors, start: self.open_cell(self.start), goals }
    }
}

impl<'a> MazeSpace<'a> {
    /// Where the walker is going, unless that is a wall or lies outside the maze.
    pub fn goal(&self) -> Option<Cell> {
        self.goals.first
    }

    /// That goal and the maze's others, in reading order.
    pub fn goals(&self) -> impl Iterator<Item = Cell> + '_ {
        // All goals have one symbol, so if the first is a wall, so are the others.
        let Goals { first, others } = &self.goals;
        first.iter().flat_map(|goal| [goal].into_iter().chain(*others)).copied()
    }

    pub(crate) fn solve_between(
        self,
        from: Pos,
        to: Pos,
        options: Options<'a>,
    ) -> Report<Route, Cell> {
        let ((outcome, stats), mut cells) = (self.router(options)(from, to), Vec::new());
        if let Outcome::Found(route) = &outcome {
            cells.extend(route.positions().filter_map(|pos| self.maze.terrain.cell(pos)));
        }
        Report::new(outcome, cells, stats)
    }

    /// A function that finds the route between any two positions. Its memory is allocated once.
    pub(crate) fn router(
        self,
        options: Options<'a>,
    ) -> impl FnMut(Pos, Pos) -> (Outcome<Route>, Stats) + 'a {
        let mut method = methods::method(self, options);
        move |from, to| match (self.maze.open_cell(from), self.maze.open_cell(to)) {
            (None, _) | (_, None) => (Outcome::Unreachable, Stats::default()),
            (start, first) => method(Self { start, goals: Goals { first, ..self.goals }, ..self }),
        }
    }
}
