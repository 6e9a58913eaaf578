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
        use petgraph::graph::{DiGraph, NodeIndex};
        use petgraph::visit::{Bfs, Walker};
        let edges = streets.iter().map(|&(from, to, length)| (from as u32, to as u32, length));
        let graph = DiGraph::<(), Cost>::from_edges(edges);
        let (start, goal) = (NodeIndex::new(0), NodeIndex::new(GOAL));
        // Its BFS gives neither depths nor parents, so it is asked only to reach the goal.
        time("bfs/petgraph", fewest, &|| {
            Bfs::new(&graph, start).iter(&graph).find(|&at| at == goal).and(fewest)
        });
        time("dijkstra/petgraph", shortest, &|| {
            petgraph::algo::dijkstra(&graph, start, Some(goal), |street| *street.weight())
                .get(&goal)
                .copied()
        });
        time("astar/petgraph", shortest, &|| {
            let way = petgraph::algo::astar(
                &graph,
                start,
                |at| at == goal,
                |street| *street.weight(),
                |at| estimate(at.index()),
            );
            way.map(|(length, _)| length)
        });
    }
}
