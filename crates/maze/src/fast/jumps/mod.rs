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
use std::rc::Rc;

use bfs_core::{Cell, Direction, Observer, Options, Outcome, Search, Space, Stats};

use self::chart::{Chart, Landing, Lists, START};
use self::legs::legs;
use crate::{Maze, MazeSpace, Route};

/// The space of jumps. Its chart is shared with the caller, who sets the ends of each query.
struct Jumps<'a> {
    chart: Rc<Chart<'a>>,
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

/// A function that finds the route between the ends of a query, in a `maze` that has no water.
/// The moves must be octile.
/// An observer is shown each jump as a move in the direction of its straight run.
pub(crate) fn solver<'a, Algo: Copy + 'a>(
    maze: &'a Maze,
    mut options: Options<'a, Algo, Cell, Direction>,
) -> impl FnMut(MazeSpace<'a>) -> (Outcome<Route>, Stats) + 'a {
    let (terrain, chart) = (&maze.terrain, Rc::new(Chart::new(&maze.terrain)));
    let mut translated = Options::<Algo, Landing, ()>::new().limits(options.chosen_limits());
    if options.is_watching() {
        let chart = Rc::clone(&chart);
        translated = translated.watch(move |event| {
            let cell = |&landing: &Landing| chart.cell(chart.pos(landing));
            let (state, parent) = (cell(event.state()), event.parent().map(cell));
            let step = parent.map(|_| event.state().heading());
            options.observe(event.with_parts(&state, parent.as_ref(), step.as_ref()));
        });
    }
    let space = Jumps { chart: Rc::clone(&chart), lists: RefCell::new(Lists::new()) };
    let search = Search::new(space).dense(chart.len(), |landing| landing.number() as usize);
    let mut search = search.options(translated);

    move |query| {
        let (start, goal) = query.start().zip(query.goal()).expect("a query has open ends");
        if !chart.are_joined(start, goal) {
            return (Outcome::Unreachable, Stats::default());
        }
        let (from, to) = (terrain.pos(start), terrain.pos(goal));
        chart.set_ends([from, to]);
        let distance = |&from: &Landing, to| query.neighbors.estimate(chart.pos(from), to);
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
            Route::of_steps(from, moves)
        });
        (route, search.stats())
    }
}
