//! The maze with the cells that were explored, and the route.

use bfs_cli::{Canvas, Problem, Replay, Run, Show};
use bfs_core::{Cell, Event, Limit, Pos};
use bfs_view::{Paint, Picture, Recorder, Scene};

use super::{Answer, Instance, Mazes};
use crate::{Algo, Maze, Route, Terrain};

impl Show for Mazes {
    const IS_GRID: bool = true;

    fn cases(&self, instance: &Instance) -> usize {
        instance.trips().len()
    }

    fn draw(&self, instance: &Instance, run: &Run<Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let (maze, terrain) = (&instance.maze, instance.maze.terrain());
        for trip in instance.trips() {
            let mut marks = terrain.filled(Mark::Unseen);
            let route = self.route(maze, trip, run, |event| marks[*event.state()] = Mark::Seen)?;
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
        let (maze, terrain, trip) = (&instance.maze, instance.maze.terrain(), instance.trips()[0]);
        let picture = Picture::new(terrain.rows(), terrain.cols(), |pos| ground(maze, trip, pos));
        let scene = Scene::grid(picture, |&cell| terrain.pos(cell));
        let mut recorder = Recorder::new(scene.cost_unit(self.rules.neighbors.unit()));
        let ending = self.route(maze, trip, run, |event| recorder.record(event)).map(|route| {
            let cells = route.iter().flat_map(Route::positions).filter_map(|pos| terrain.cell(pos));
            (cells.collect(), self.summary(&Answer::Route(route)))
        });
        let (rows, cols) = (terrain.rows(), terrain.cols());
        Replay::new(
            &recorder,
            &format!("A maze of {rows} × {cols}, searched from its goal"),
            ending,
        )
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

impl Mazes {
    fn route(
        &self,
        maze: &Maze,
        (from, to): (Pos, Pos),
        run: &Run<Algo>,
        observer: impl FnMut(Event<'_, Cell>),
    ) -> Result<Option<Route>, Limit> {
        let mut route = maze.router(self.rules.neighbors, run.algo(), run.limits(), observer);
        run.count(route(from, to)).decided()
    }
}

/// An end that lies on a wall is drawn as the wall, which is why there is no route.
fn ground(maze: &Maze, (start, goal): (Pos, Pos), pos: Pos) -> Paint {
    match maze.terrain[pos] {
        Terrain::Wall => Paint::Wall,
        _ if pos == start => Paint::Start,
        _ if pos == goal => Paint::Goal,
        _ => Paint::Empty,
    }
}
