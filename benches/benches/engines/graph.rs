//! A graph that is written out: 500² junctions of a city, and a million one-way streets between
//! neighbors, each 10 to 19 long. Making the graph is not timed. Each side gives the length of the
//! way from one corner to the other, and ours gives the way too.

use bfs_cli::Dice;
use bfs_core::{Cost, Graph, Outcome, Path};
use criterion::Criterion;

const SIDE: usize = 500;
const GOAL: usize = SIDE * SIDE - 1;

fn estimate(junction: usize) -> Cost {
    10 * (2 * (SIDE - 1) - junction / SIDE - junction % SIDE) as Cost
}

fn streets() -> Vec<(usize, usize, Cost)> {
    let (mut dice, mut streets) = (Dice::new(1), Vec::new());
    for from in 0..=GOAL {
        let right = Some(from + 1).filter(|to| to % SIDE != 0);
        for to in right.into_iter().chain(Some(from + SIDE).filter(|&to| to <= GOAL)) {
            streets.extend(
                [(from, to), (to, from)].map(|(a, b)| (a, b, dice.between(10, 19) as Cost)),
            );
        }
    }
    streets
}

pub fn million_edges(criterion: &mut Criterion) {
    let streets = streets();
    let graph = Graph::directed(GOAL + 1, streets.iter().copied()).expect("they join junctions");
    let cost = |path: Outcome<Path<usize, _>>| path.found().map(|path| path.cost());
    let is_goal = |&junction: &usize| junction == GOAL;
    let dijkstra = || cost(graph.search().dijkstra([0], is_goal, |_, street| street.weight()));
    let (fewest, shortest) = (Some(2 * (SIDE as Cost - 1)), dijkstra());

    let mut group = criterion.benchmark_group("graph");
    let mut time = |name: &str, expected: Option<Cost>, solve: &dyn Fn() -> Option<Cost>| {
        group.bench_function(name, |run| run.iter(|| assert_eq!(solve(), expected)));
    };
    time("bfs/bfs-core", fewest, &|| cost(graph.search().bfs([0], is_goal)));
    time("dijkstra/bfs-core", shortest, &dijkstra);
    time("astar/bfs-core", shortest, &|| {
        cost(graph.search().astar([0], is_goal, |_, street| street.weight(), |&at| estimate(at)))
    });

    #[cfg(feature = "search-peers")]
    {
        use petgraph::algo::{astar, dijkstra};
        use petgraph::visit::{Bfs, NodeIndexable, Walker};
        let edges = streets.iter().map(|&(from, to, length)| (from as u32, to as u32, length));
        let mut edges = Vec::from_iter(edges);
        let linked = petgraph::graph::DiGraph::<(), Cost>::from_edges(&edges);
        edges.sort_unstable();
        let packed = petgraph::csr::Csr::<(), Cost>::from_sorted_edges(&edges).expect("sorted");

        // The two kinds of graph share traits, but so many that a macro is the shorter way.
        macro_rules! time_all {
            ($name:literal, $graph:expr) => {
                let (start, goal) = ($graph.from_index(0), $graph.from_index(GOAL));
                // Its BFS gives neither depths nor parents, so it is asked only to reach the goal.
                time(concat!("bfs/", $name), fewest, &|| {
                    Bfs::new($graph, start).iter($graph).find(|&at| at == goal).and(fewest)
                });
                time(concat!("dijkstra/", $name), shortest, &|| {
                    dijkstra($graph, start, Some(goal), |way| *way.weight()).get(&goal).copied()
                });
                time(concat!("astar/", $name), shortest, &|| {
                    let left = |at| estimate($graph.to_index(at));
                    Some(astar($graph, start, |at| at == goal, |way| *way.weight(), left)?.0)
                });
            };
        }
        time_all!("petgraph", &linked);
        time_all!("petgraph-csr", &packed);
    }
}
