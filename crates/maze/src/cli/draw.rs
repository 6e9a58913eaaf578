//! The maze with the cells that were explored, how far away each is, and the route.

use std::collections::HashMap;

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::{Action, Cell, Cost, Direction, Event, Limit, Pos, Side};
use bfs_view::{Paint, Picture};

use super::print::{Length, Print};
use super::replay::{fault_of_ends, ground, record};
use super::{caption, Instance, Mazes};
use crate::{Algo, Neighbors};

impl Show for Mazes {
    const IS_GRID: bool = true;

    fn can_replay(algo: Algo) -> bool {
        algo != Algo::Branchless
    }

    fn cases(&self, instance: &Instance) -> usize {
        instance.trips().len()
    }

    fn pose(&self, instance: &Instance, canvas: &mut Canvas) {
        let (maze, terrain) = (&instance.maze, instance.maze.terrain());
        let diagonals = if self.neighbors == Neighbors::Four { "" } else { ", then the diagonals" };
        let order = format!("Neighbors are tried up, right, down, left{diagonals}.");
        for trip in instance.trips() {
            let picture =
                Picture::new(terrain.rows(), terrain.cols(), |pos| ground(maze, trip, pos));
            canvas.picture(&picture, &format!("What is a shortest route from {}? {order}", trip.0));
        }
    }

    fn draw(
        &self,
        instance: &Instance,
        run: &Run<'_, Algo>,
        canvas: &mut Canvas,
    ) -> Result<(), Limit> {
        let (maze, terrain) = (&instance.maze, instance.maze.terrain());
        let space = maze.space(self.neighbors);
        let has_numbers = terrain.rows() * terrain.cols() <= Picture::MOST_LABELS;
        // A queue finds the shortest way to a cell first. In a heap or on a stack, the way to a
        // cell may still change until the cell is popped.
        let settles = match run.algo() {
            Algo::Bfs | Algo::Bidirectional => Action::Push,
            _ => Action::Pop,
        };
        let draw_trip = |trip @ (from, to)| {
            let (mut marks, mut costs) = (terrain.filled(Mark::Unseen), HashMap::new());
            let options = run.options().watch(|event: Event<'_, Cell, Direction>| {
                let cell = *event.state();
                if event.action() == Action::Push {
                    marks[cell] = Mark::Seen(event.side());
                }
                if has_numbers && event.action() == settles {
                    costs.insert(terrain.pos(cell), event.cost());
                }
            });
            let route = run.answer(space.solve_between(from, to, options))?;
            if let Some(route) = &route {
                // The whole route counts from the start, even where it was found from the goal.
                let weights = route.moves.iter().map(|&step| self.neighbors.weight(step));
                let mut cost = 0;
                for (pos, weight) in route.positions().zip([0].into_iter().chain(weights)) {
                    cost += weight;
                    marks[pos] = Mark::OnRoute;
                    costs.extend(has_numbers.then_some((pos, cost)));
                }
            }

            let paint = |pos| match (ground(maze, trip, pos), marks[pos]) {
                (Paint::Empty, Mark::Seen(Side::Forward)) => Paint::Explored,
                (Paint::Empty, Mark::Seen(Side::Backward)) => Paint::ExploredBackward,
                (Paint::Empty, Mark::OnRoute) => Paint::Path,
                (paint, _) => paint,
            };
            let label = |pos| match (paint(pos), marks[pos]) {
                // A goal that the route misses would have a 0 that seems to count from the start.
                (Paint::Goal, Mark::Seen(Side::Backward)) => None,
                _ => costs.get(&pos).map(|&cost| self.number(cost)),
            };
            let picture = Picture::new(terrain.rows(), terrain.cols(), paint)
                .named(Paint::Empty, "not reached");
            match fault_of_ends(maze, trip) {
                Some(fault) => canvas.picture(&picture, &format!("no route: the {fault}")),
                None if route.is_none() && run.algo() == Algo::Jps => canvas.picture(
                    &picture,
                    "no route: the ends are in separate parts of the map, so no search was needed",
                ),
                None => canvas.picture(
                    &picture.labeled(self.meaning(run.algo()), label),
                    &self.caption(route.map(|route| Length::of(&route, self.neighbors))),
                ),
            }
            Ok(())
        };
        run.in_turn(instance.trips().iter().copied(), draw_trip).map(drop)
    }

    fn replay(&self, instance: &Instance, run: &Run<'_, Algo>) -> Replay {
        let (trip, caption) = (instance.trips()[0], |length| self.caption(length));
        record(&instance.maze, trip, self.neighbors, run.options(), caption)
    }
}

impl Mazes {
    /// The answer in a few words, with the judge's own measure where that is another.
    fn caption(&self, length: Option<Length>) -> String {
        match (length, self.print) {
            (Some(Length::Steps(steps)), Print::Cells) => {
                format!("{}, which is {}", counted(steps + 1, "cell"), caption(length))
            }
            _ => caption(length),
        }
    }

    fn number(&self, cost: Cost) -> String {
        match self.neighbors {
            Neighbors::Octile => format!("{:.1}", cost as f64 / self.neighbors.unit() as f64),
            Neighbors::Four | Neighbors::Eight => cost.to_string(),
        }
    }

    /// What the numbers that `algo` leaves on the cells are.
    fn meaning(&self, algo: Algo) -> String {
        let numbers = match algo {
            Algo::Bfs | Algo::Dijkstra | Algo::Astar => "distances from the start",
            Algo::Branchless => "distances from the start, on the route",
            Algo::Jps => "distances from the start, on the route and where jumps landed",
            Algo::Bidirectional => {
                "distances from the start, but to the goal in the cells explored from the goal"
            }
            Algo::Dfs | Algo::Greedy => {
                "lengths of the ways that the search took from the start; there may be shorter ones"
            }
        };
        let diagonals = match self.neighbors {
            Neighbors::Four => "",
            Neighbors::Eight => " A diagonal step counts 1.",
            Neighbors::Octile => " They are rounded, and a diagonal step counts 1.414.",
        };
        let waiting = match algo {
            Algo::Bfs | Algo::Bidirectional | Algo::Branchless => "",
            _ => " An explored cell with no number was still waiting in the frontier.",
        };
        format!("Numbers are {numbers}.{diagonals}{waiting}")
    }
}

#[derive(Clone, Copy)]
enum Mark {
    Unseen,
    Seen(Side),
    OnRoute,
}

impl Instance {
    /// The start and the goal of each route that is asked for.
    fn trips(&self) -> Vec<(Pos, Pos)> {
        self.queries.clone().unwrap_or_else(|| vec![(self.maze.start, self.maze.goal)])
    }
}
