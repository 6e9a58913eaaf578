//! The maze with the cells that were explored, and the route.

use bfs_cli::{Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{Paint, Picture};

use super::replay::record;
use super::{options, tally, Answer, Instance, Mazes};
use crate::{Algo, Maze, Route, Terrain};

impl Show for Mazes {
    const IS_GRID: bool = true;

    fn cases(&self, instance: &Instance) -> usize {
        instance.trips().len()
    }

    fn draw(&self, instance: &Instance, run: &Run<Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let (maze, terrain) = (&instance.maze, instance.maze.terrain());
        let space = maze.space(self.neighbors);
        for trip @ (from, to) in instance.trips() {
            let mut marks = terrain.filled(Mark::Unseen);
            let options = options(run).watch(|event| marks[*event.state()] = Mark::Seen);
            let route = tally(run, space.solve_between(from, to, options))?;
            route.iter().flat_map(Route::positions).for_each(|pos| marks[pos] = Mark::OnRoute);
            let paint = |pos| match (ground(maze, trip, pos), marks[pos]) {
                (Paint::Empty, Mark::Seen) => Paint::Explored,
                (Paint::Empty, Mark::OnRoute) => Paint::Path,
                (paint, _) => paint,
            };
            let picture = Picture::new(terrain.rows(), terrain.cols(), paint);
            canvas.picture(&picture, &self.summary(&Answer::Route(route)));
        }
        Ok(())
    }

    fn replay(&self, instance: &Instance, run: &Run<Algo>) -> Replay {
        run.count(record(&instance.maze, instance.trips()[0], self.neighbors, options(run)))
    }
}

#[derive(Clone, Copy)]
enum Mark {
    Unseen,
    Seen,
    OnRoute,
}

impl Instance {
    /// The start and the goal of each route that is asked for.
    fn trips(&self) -> Vec<(Pos, Pos)> {
        self.queries.clone().unwrap_or_else(|| vec![(self.maze.start, self.maze.goal)])
    }
}

/// An end that lies on a wall is drawn as the wall, which is why there is no route.
pub(super) fn ground(maze: &Maze, (start, goal): (Pos, Pos), pos: Pos) -> Paint {
    match maze.terrain[pos] {
        Terrain::Wall => Paint::Wall,
        _ if pos == start => Paint::Start,
        _ if pos == goal || maze.is_other_goal(pos) => Paint::Goal,
        _ => Paint::Empty,
    }
}
