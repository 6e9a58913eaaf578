//! Jump point search (Harabor and Grastien, 2011 and 2014): A* on octile moves that stores only the
//! cells at which a shortest route may have to turn.
//!
//! Open ground has a great many equally short routes. It is enough to try the one that takes its
//! diagonal steps first. Once that route runs straight, it turns again only beside the corner of a
//! wall. So a move is a whole *jump*: some diagonal steps, and then a straight run to such a cell.
//!
//! ```text
//! S . . . . . . . . .      The route from S to G is two jumps. The first ends at the !, where
//! . \ - - - - ! . . .      the wall beside it has ended and a way to the side opens.
//! # # # # # # . \ . .
//! . . . . . . . . \ G      `lanes.rs` finds the end of a run, and `chart.rs` all the jumps.
//! ```

mod chart;
mod lanes;
mod legs;
mod parts;

use std::cell::RefCell;
use std::sync::{Arc, Mutex};

use bfs_core::{Cell, Direction, Event, Limits, Outcome, Search, Space, Stats};

use self::chart::{Chart, Lists, START};
use self::legs::legs;
use crate::{Maze, Neighbors, Route};

/// The end of a jump: a cell's number, and the heading of the run that ended there, which decides
/// where to jump next. A cell is one state with any heading.
#[derive(Clone, Copy)]
struct Landing(u32);

impl PartialEq for Landing {
    fn eq(&self, other: &Self) -> bool {
        self.number() == other.number()
    }
}

impl Landing {
    #[inline]
    fn new(number: u32, heading: Direction) -> Self {
        Self(number.checked_mul(4).expect("a maze has fewer corners") + heading as u32)
    }

    fn number(self) -> u32 {
        self.0 / 4
    }

    fn heading(self) -> Direction {
        Direction::FOUR[self.0 as usize % 4]
    }
}

/// The space of jumps. Its chart is shared with the caller, who sets the ends of each query.
struct Jumps<'a> {
    chart: Arc<Chart<'a>>,
    lists: RefCell<Lists>,
}

impl Space for Jumps<'_> {
    type State = Landing;
    type Move = ();

    #[inline]
    fn successors(&self, &from: &Landing, mut emit: impl FnMut((), Landing)) {
        self.chart.jumps(from, &mut self.lists.borrow_mut(), |landing| emit((), landing));
        if let Some(goal) = self.chart.last_jump(from) {
            emit((), goal);
        }
    }
}

/// A function that finds the route between two open cells of a `maze` that has no water.
/// The `observer` is shown each jump as a move in the direction of its straight run.
pub(crate) fn solver<'a>(
    maze: &'a Maze,
    limits: Limits,
    mut observer: impl FnMut(Event<'_, Cell, Direction>) + 'a,
) -> impl FnMut(Cell, Cell) -> (Outcome<Route>, Stats) + 'a {
    let (terrain, chart) = (&maze.terrain, Arc::new(Chart::new(&maze.terrain)));
    let space = Jumps { chart: Arc::clone(&chart), lists: RefCell::new(Lists::new()) };
    let watched = Arc::clone(&chart);
    let search = Search::new(space)
        .dense(chart.len(), |landing| landing.number() as usize)
        .limits(limits)
        .watch(move |event| {
            let cell = |&landing: &Landing| terrain.cell(watched.pos(landing));
            let (Some(state), parent) = (cell(event.state()), event.parent().and_then(cell)) else {
                return;
            };
            observer(event.with_parts(
                &state,
                parent.as_ref(),
                parent.and(Some(&event.state().heading())),
            ));
        });

    // This is never locked. It makes the function `Sync`, as every router is.
    let mut search = Mutex::new(search);

    move |start, goal| {
        let search = search.get_mut().expect("it is never locked");
        if !chart.are_joined(start, goal) {
            return (Outcome::Unreachable, Stats::default());
        }
        let (from, to) = (terrain.pos(start), terrain.pos(goal));
        chart.set_ends([from, to]);
        let distance = |&from: &Landing, to| Neighbors::Octile.estimate(chart.pos(from), to);
        let path = search.weighted(|from, _, &to| distance(from, chart.pos(to))).astar(
            [Landing::new(START, Direction::Up)],
            |&landing| chart.pos(landing) == to,
            |landing| distance(landing, to),
        );
        let route = path.map(|path| {
            let mut moves = Vec::new();
            for jump in path.states().windows(2) {
                for (direction, steps) in legs(chart.pos(jump[0]), chart.pos(jump[1])) {
                    moves.resize(moves.len() + steps, direction);
                }
            }
            Route { start: from, moves }
        });
        (route, search.stats())
    }
}
