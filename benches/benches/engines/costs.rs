//! Cost maps and all cheapest paths, on a terrain in which entering a cell costs 1 to 9.

use bfs_cli::Dice;
use bfs_core::{Adjacency, Cell, Cost, Direction, Grid, Pos, Search};
use criterion::Criterion;

const SIDE: usize = 500;
/// So many of the cheapest paths are listed.
const LISTED: usize = 100;

/// The border costs 0, and is not entered.
fn moves(costs: &Grid<Cost>, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> + '_ {
    let steps = Direction::FOUR.map(|direction| (direction, costs.step(cell, direction)));
    steps.into_iter().filter(|&(_, next)| costs[next] != 0)
}

pub fn terrain(criterion: &mut Criterion) {
    let costs = &Dice::new(1).grid((SIDE, SIDE), 0, |dice, _| dice.between(1, 9) as Cost);
    let [start, goal] = [0, SIDE - 1].map(|at| costs.cell(Pos::new(at, at)).expect("a corner"));
    let (weight, is_goal) =
        (|_: &Cell, _: &Direction, &to: &Cell| costs[to], |&cell: &Cell| cell == goal);
    let dense = || costs.space(Adjacency::Four, |_| true).search();
    let hashed = || Search::from_moves(|&cell| moves(costs, cell));
    #[cfg(feature = "search-peers")]
    let weighted = |&cell: &Cell| moves(costs, cell).map(|(_, next)| (next, costs[next]));

    let mut group = criterion.benchmark_group("terrain");
    // The answer of each kind of work is whatever its first contender says.
    let mut expected = std::collections::HashMap::new();
    let mut time = |work: &'static str, name: &str, solve: &dyn Fn() -> Cost| {
        let answer = *expected.entry(work).or_insert_with(solve);
        group.bench_function(format!("{work}/{name}"), |run| {
            run.iter(|| assert_eq!(solve(), answer))
        });
    };
    time("map", "dense", &|| {
        dense().weighted(weight).distances([start]).iter().map(|(_, cost)| cost).sum()
    });
    time("map", "hashed", &|| {
        hashed().weighted(weight).distances([start]).iter().map(|(_, cost)| cost).sum()
    });
    #[cfg(feature = "search-peers")]
    time("map", "pathfinding", &|| {
        pathfinding::prelude::dijkstra_all(&start, weighted).values().map(|&(_, cost)| cost).sum()
    });

    let listed = |paths: bfs_core::ShortestPaths<_, _>| {
        paths.cost() * paths.paths().take(LISTED).count() as Cost
    };
    time("all", "dense", &|| {
        dense().weighted(weight).shortest_paths([start], is_goal).found().map_or(0, listed)
    });
    time("all", "hashed", &|| {
        hashed().weighted(weight).shortest_paths([start], is_goal).found().map_or(0, listed)
    });
    #[cfg(feature = "search-peers")]
    time("all", "pathfinding", &|| {
        let bag = pathfinding::prelude::astar_bag(&start, weighted, |_| 0, is_goal);
        bag.map_or(0, |(paths, cost)| cost * paths.take(LISTED).count() as Cost)
    });
}
