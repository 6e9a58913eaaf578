//! Every algorithm against Bellman-Ford on rows and columns, with each route walked.

use bfs_core::{Direction, Grid, Limits, Pos};
use itertools::{iproduct, Itertools};
use maze::{Algo, Maze, Neighbors, Terrain};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn step_cost(cells: &[Vec<Terrain>], neighbors: Neighbors, from: Pos, to: Pos) -> Option<f64> {
    let here = cells[from.row][from.col];
    let can_enter = |row: usize, col: usize| match cells[row][col] {
        Terrain::Open => here != Terrain::Wall,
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

fn mazes() -> impl Strategy<Value = Vec<Vec<Terrain>>> {
    let cell = || prop_oneof![6 => Just(Terrain::Open), 2 => Just(Terrain::Wall), 1 => Just(Terrain::Water)];
    (1..7_usize).prop_flat_map(move |cols| vec(vec(cell(), cols), 1..7))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn routes_are_legal_and_shortest(cells in mazes(), start: prop::sample::Index) {
        let maze = Maze::new(Grid::from_rows(cells.clone(), Terrain::Open).unwrap());
        let places = iproduct!(0..cells.len(), 0..cells[0].len()).map(|(row, col)| Pos::new(row, col)).collect_vec();
        let start = start.index(places.len());
        for neighbors in [Neighbors::Four, Neighbors::Eight, Neighbors::Octile] {
            let mut best = vec![f64::INFINITY; places.len()];
            if maze.terrain()[places[start]] != Terrain::Wall {
                best[start] = 0.0;
            }
            for (_, a, b) in iproduct!(&places, 0..places.len(), 0..places.len()) {
                best[b] = step_cost(&cells, neighbors, places[a], places[b]).map_or(best[b], |cost| best[b].min(best[a] + cost));
            }
            for algo in [Algo::Bfs, Algo::Bidirectional, Algo::Dijkstra, Algo::Astar] {
                let mut router = maze.router(neighbors, algo, Limits::NONE, |_| ());
                for (&goal, &best) in places.iter().zip(&best) {
                    let route = router(places[start], goal).0.decided().unwrap();
                    assert_eq!(route.is_some(), best.is_finite());
                    let Some(route) = route else { continue };
                    let walked: f64 = route.positions().tuple_windows().map(|(a, b)| step_cost(&cells, neighbors, a, b).unwrap()).sum();
                    assert!((walked - best).abs() < 1e-9, "{algo:?} {neighbors:?}");
                    assert_eq!((route.positions().next(), route.positions().last()), (Some(places[start]), Some(goal)));
                }
            }
        }
    }
}

#[test]
fn ties_follow_a_search_from_the_goal() {
    use Direction::{Down, Right};
    let maze: Maze = "000\n000\n000".parse().unwrap();
    assert_eq!(maze.solve(Neighbors::Four).unwrap().moves(), [Right, Right, Down, Down]);
}

#[test]
fn in_a_scenario_x_is_the_column() {
    let maze: Maze = "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n".parse().unwrap();
    let queries = maze.read_queries("version 1\n0\tmy map.map\t3\t2\t2\t0\t0\t1\t2.414\n").unwrap();
    assert_eq!(queries, [(Pos::new(0, 2), Pos::new(1, 0))]);
    for (line, column) in [("0 m 2 3 0 0 0 0 0", 5), ("0 m 3 2 0 2 0 0 0", 11), ("0 m 3 2 0 0", 1)]
    {
        let error = maze.read_queries(&format!("version 1\n{line}")).unwrap_err();
        assert_eq!((error.line(), error.column()), (2, column));
    }
}
