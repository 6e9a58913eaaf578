//! Each engine on the maze, as a function that keeps its memory from one query to the next.

use bfs_core::{Cell, Cost, Direction, Limit, Observer, Outcome, Pos, Search, Stats};

use super::algo::{Algo, Options};
use super::backward::{mirror, Backward};
use crate::fast::{branchless, jumps};
use crate::model::depths::Depths;
use crate::search::by_bfs;
use crate::{MazeSpace, Neighbors, Route};

/// It is given the maze's space with the ends of a query, which are open cells.
pub(super) type Finder<'a> = Box<dyn FnMut(MazeSpace<'a>) -> (Outcome<Route>, Stats) + 'a>;

/// The method that `options` choose, or the one that stands in for it.
pub(super) fn method<'a>(space: MazeSpace<'a>, options: Options<'a>) -> Finder<'a> {
    let algo = options.chosen_algo().unwrap_or_default().on(space.maze, space.neighbors);
    match (algo, space.neighbors) {
        (Algo::Bfs, _) => breadth_first(space, options),
        (Algo::Bidirectional, _) => from_both_ends(space, options),
        (Algo::Jps, Neighbors::Octile) => Box::new(jumps::solver(space.maze, options)),
        (Algo::Branchless, _) => Box::new(|query| {
            let route = branchless::route(query);
            (route.map_or(Outcome::Unreachable, Outcome::Found), Stats::default())
        }),
        (Algo::Dijkstra | Algo::Astar | Algo::Dfs | Algo::Greedy | Algo::Jps, _) => {
            with_weights(space, algo, options)
        }
    }
}

fn breadth_first<'a>(space: MazeSpace<'a>, options: Options<'a>) -> Finder<'a> {
    let mut search = Search::new(space).on_grid(&space.maze.terrain).options(options);
    let mut depths = Depths::new(space.maze);
    Box::new(move |query| {
        depths.clear();
        let steps = by_bfs(query, &mut search, &mut depths);
        let route = match steps.map(|steps| query.read_back(&depths, steps)) {
            Outcome::Found(None) => Outcome::LimitReached(Limit::Mismatch),
            route => route.map(|route| route.expect("that case is above")),
        };
        (route, search.stats())
    })
}

fn from_both_ends<'a>(space: MazeSpace<'a>, mut options: Options<'a>) -> Finder<'a> {
    let mut mirrored = Options::new().limits(options.chosen_limits());
    if options.is_watching() {
        mirrored = mirrored.watch(move |event| mirror(space, event, &mut options));
    }
    let search = Search::new(Backward(space)).on_grid(&space.maze.terrain);
    let mut search = search.options(mirrored);
    Box::new(move |query| {
        let path = search.bidirectional(query.goals(), query.start());
        (path.map(|path| space.route_back(path.into_parts().0)), search.stats())
    })
}

fn with_weights<'a>(space: MazeSpace<'a>, algo: Algo, options: Options<'a>) -> Finder<'a> {
    let (terrain, neighbors) = (&space.maze.terrain, space.neighbors);
    let mut search = Search::new(space).on_grid(terrain).options(options);
    // A leap can beat the way over open ground, and A* must never be given too high an estimate.
    let is_guided = algo == Algo::Greedy || (algo == Algo::Astar && space.leaps().is_empty());
    Box::new(move |query| {
        let (start, is_goal) = (query.start(), |cell: &Cell| query.is_goal(cell));
        let (low, high) = around_goals(query);
        let estimate = |&cell: &Cell| -> Cost {
            let pos = terrain.pos(cell);
            let nearest =
                Pos::new(pos.row.clamp(low.row, high.row), pos.col.clamp(low.col, high.col));
            if is_guided {
                neighbors.estimate(pos, nearest)
            } else {
                0
            }
        };
        let mut weighted = search.weighted(|_, &step: &Direction, _| neighbors.weight(step));
        let path = match algo {
            Algo::Astar => weighted.astar(start, is_goal, estimate),
            Algo::Greedy => weighted.greedy(start, is_goal, estimate),
            Algo::Dfs => weighted.dfs(start, is_goal),
            _ => weighted.dijkstra(start, is_goal),
        };
        let route = path.map(|path| {
            let (cells, moves) = path.into_parts();
            Route::through(terrain, &cells, moves)
        });
        (route, search.stats())
    })
}

/// The top left and bottom right of the smallest rectangle around the goals. No goal is nearer than
/// that rectangle, which is as quick to measure to for a million goals as for one.
fn around_goals(space: MazeSpace<'_>) -> (Pos, Pos) {
    let nowhere = (Pos::new(usize::MAX, usize::MAX), Pos::new(0, 0));
    space.goals().fold(nowhere, |(low, high), goal| {
        let Pos { row, col } = space.maze.terrain.pos(goal);
        (
            Pos::new(low.row.min(row), low.col.min(col)),
            Pos::new(high.row.max(row), high.col.max(col)),
        )
    })
}
