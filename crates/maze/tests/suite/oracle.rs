//! Every way to ask for a route, against searches on rows and columns that share no code with it.

use std::collections::{HashMap, VecDeque};

use bfs_core::{Action, Direction, Grid, Limits, Pos, Search, Side};
use itertools::{iproduct, Itertools};
use maze::{Algo, Maze, Neighbors, Options, Terrain};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, Index};
use proptest::test_runner::RngSeed;

const ALGOS: [Algo; 6] =
    [Algo::Bfs, Algo::Bidirectional, Algo::Dijkstra, Algo::Astar, Algo::Jps, Algo::Branchless];

fn step_cost(cells: &[Vec<Terrain>], neighbors: Neighbors, from: Pos, to: Pos) -> Option<f64> {
    let here = cells[from.row][from.col];
    let can_enter = |row: usize, col: usize| match cells[row][col] {
        Terrain::Open => here == Terrain::Open,
        Terrain::Water => here == Terrain::Water,
        _ => false,
    };
    let cost = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col), neighbors) {
        (0, 1, _) | (1, 0, _) | (1, 1, Neighbors::Eight) => 1.0,
        (1, 1, Neighbors::Octile) if can_enter(from.row, to.col) && can_enter(to.row, from.col) => {
            2_f64.sqrt()
        }
        _ => return None,
    };
    can_enter(to.row, to.col).then_some(cost)
}

/// The length of a shortest route from `start` to each place, by the Bellman-Ford algorithm.
fn lengths(cells: &[Vec<Terrain>], neighbors: Neighbors, start: Pos) -> Vec<f64> {
    let places = places(cells);
    let is_source = |&pos: &Pos| pos == start && cells[pos.row][pos.col] != Terrain::Wall;
    let mut best =
        places.iter().map(|pos| if is_source(pos) { 0.0 } else { f64::INFINITY }).collect_vec();
    for (_, a, b) in iproduct!(&places, 0..places.len(), 0..places.len()) {
        if let Some(cost) = step_cost(cells, neighbors, places[a], places[b]) {
            best[b] = best[b].min(best[a] + cost);
        }
    }
    best
}

/// For each place with a route to `goal`, the next place on it, as a search from the goal finds it.
fn links_to(cells: &[Vec<Terrain>], neighbors: Neighbors, goal: Pos) -> HashMap<Pos, Option<Pos>> {
    let offsets = [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];
    let (mut links, mut queue) = (HashMap::new(), VecDeque::new());
    if cells[goal.row][goal.col] != Terrain::Wall {
        links.insert(goal, None);
        queue.push_back(goal);
    }
    while let Some(later) = queue.pop_front() {
        for (down, right) in offsets {
            let pos =
                Pos::new(later.row.wrapping_add_signed(down), later.col.wrapping_add_signed(right));
            let is_inside = pos.row < cells.len() && pos.col < cells[0].len();
            if is_inside
                && step_cost(cells, neighbors, pos, later).is_some()
                && !links.contains_key(&pos)
            {
                links.insert(pos, Some(later));
                queue.push_back(pos);
            }
        }
    }
    links
}

fn places(cells: &[Vec<Terrain>]) -> Vec<Pos> {
    iproduct!(0..cells.len(), 0..cells[0].len()).map(Pos::from).collect()
}

fn maze_of(cells: &[Vec<Terrain>]) -> Maze {
    Maze::new(Grid::from_rows(cells.to_vec(), Terrain::Open).unwrap())
}

/// Mazes that are dry, that have puddles, and that are half water.
fn mazes() -> impl Strategy<Value = Vec<Vec<Terrain>>> {
    (1..7_usize, select(&[0, 1, 6][..])).prop_flat_map(|(cols, water)| {
        let kinds = [vec![Terrain::Open; 6], vec![Terrain::Wall; 2], vec![Terrain::Water; water]];
        vec(vec(select(kinds.concat()), cols), 1..7)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn routes_are_legal_and_shortest(cells in mazes(), start: Index) {
        let start = *start.get(&places(&cells));
        for neighbors in [Neighbors::Four, Neighbors::Eight, Neighbors::Octile] {
            assert_shortest_from(&cells, neighbors, start);
        }
    }

    #[test]
    fn ties_fall_as_in_a_search_from_the_goal(cells in mazes(), goal: Index) {
        let (maze, goal) = (maze_of(&cells), *goal.get(&places(&cells)));
        for (neighbors, algo) in iproduct!([Neighbors::Four, Neighbors::Eight], [Algo::Bfs, Algo::Bidirectional, Algo::Branchless]) {
            let links = links_to(&cells, neighbors, goal);
            // One router for all the starts, so that what a query leaves behind would show.
            let mut router = maze.router(neighbors, algo, Limits::NONE, |_| ());
            for start in places(&cells) {
                let expected = links.contains_key(&start).then(|| std::iter::successors(Some(start), |pos| links[pos]).collect_vec());
                let route = router(start, goal).0.found();
                assert_eq!(route.as_ref().map(|route| route.positions().collect_vec()), expected, "{algo:?} {neighbors:?}");
                assert_eq!(maze.clone().between(start, goal).solve(neighbors), route);
            }
        }
    }

    #[test]
    fn the_forward_side_grows_from_the_start_by_legal_steps(cells in mazes(), start: Index, goal: Index) {
        let (start, goal) = (*start.get(&places(&cells)), *goal.get(&places(&cells)));
        let maze = maze_of(&cells).between(start, goal);
        let terrain = maze.terrain();
        for (neighbors, algo) in iproduct!([Neighbors::Four, Neighbors::Eight], ALGOS.into_iter().filter(|&algo| algo != Algo::Branchless)) {
            let mut sources = Vec::new();
            let options = Options::new().algo(algo).watch(|event| {
                let pos = terrain.pos(*event.state());
                match (event.action(), event.side(), event.cost()) {
                    (Action::Push, side, 0) => sources.push((side, pos)),
                    (Action::Push | Action::Skip | Action::Meet, Side::Forward, 1..) => {
                        let (&parent, &step) = (event.parent().unwrap(), event.step().unwrap());
                        assert_eq!(terrain.step(parent, step), *event.state());
                        assert!(step_cost(&cells, neighbors, terrain.pos(parent), pos).is_some());
                    }
                    (_, Side::Backward, _) => assert_eq!(event.step(), None),
                    _ => {}
                }
            });
            if maze.solve_with(neighbors, options).answer().is_some() {
                assert!(sources.contains(&(Side::Forward, start)));
                assert_eq!(sources.contains(&(Side::Backward, goal)), algo == Algo::Bidirectional);
            }
        }
    }

    #[test]
    fn a_maze_parses_back_from_its_text(cells in mazes(), start: Index, goal: Index) {
        let mut maze = maze_of(&cells);
        if [maze.start(), maze.goal()].iter().all(|&end| maze.terrain()[end] != Terrain::Wall) {
            assert_eq!(maze.to_string().parse().as_ref(), Ok(&maze));
        }
        let (start, goal) = (*start.get(&places(&cells)), *goal.get(&places(&cells)));
        let is_dry = !cells.concat().contains(&Terrain::Water);
        if is_dry && start != goal && [start, goal].iter().all(|&end| maze.terrain()[end] == Terrain::Open) {
            maze = maze.between(start, goal);
            assert_eq!(maze.to_string().parse().as_ref(), Ok(&maze));
            assert_eq!(Maze::from_rows(maze.to_string().lines()), Ok(maze));
        }
    }
}

/// Holds `solve`, `solve_with`, `router` and the space on the default store against [`lengths`].
fn assert_shortest_from(cells: &[Vec<Terrain>], neighbors: Neighbors, start: Pos) {
    let whole = maze_of(cells);
    let mut routers = ALGOS.map(|algo| whole.router(neighbors, algo, Limits::NONE, |_| ()));
    for (goal, best) in places(cells).into_iter().zip(lengths(cells, neighbors, start)) {
        let maze = whole.clone().between(start, goal);
        let positions =
            |cells: &[_]| cells.iter().map(|&cell| maze.terrain().pos(cell)).collect_vec();
        let mut walks = vec![maze.solve(neighbors).map(|route| route.positions().collect_vec())];

        for (algo, router) in ALGOS.into_iter().zip(&mut routers) {
            let (outcome, states, stats) =
                maze.solve_with(neighbors, Options::new().algo(algo)).into_parts();
            assert_eq!(router(start, goal), (outcome.clone(), stats));
            let walk = outcome.decided().unwrap().map(|route| route.positions().collect_vec());
            assert_eq!(positions(&states), walk.clone().unwrap_or_default());
            walks.push(walk);
        }

        let space = maze.space(neighbors);
        let path = if neighbors == Neighbors::Octile {
            let weight = |_: &_, step: &Direction| step.parts().map_or(1_000_000, |_| 1_414_214);
            Search::new(space).dijkstra(space.start(), |&cell| Some(cell) == space.goal(), weight)
        } else {
            Search::new(space).bidirectional(space.start(), space.goal())
        };
        walks.push(path.decided().unwrap().map(|path| positions(path.states())));

        for walk in walks {
            assert_eq!(walk.is_some(), best.is_finite());
            let Some(walk) = walk else { continue };
            let cost = |pair: &[Pos]| step_cost(cells, neighbors, pair[0], pair[1]).unwrap();
            assert!((walk.windows(2).map(cost).sum::<f64>() - best).abs() < 1e-9);
            assert_eq!((walk[0], walk[walk.len() - 1]), (start, goal));
        }
    }
}
