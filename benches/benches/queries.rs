//! Many octile queries on one map, by jump point search and by plain A*. Each run starts from the
//! maze alone, so whatever a method prepares is timed too.
//!
//! The map is a seeded one, or the Moving AI file that the variable `MAP` names. Its queries are
//! then those of the file with `.scen` added to that name.

use std::{env, fs};

use bfs_benches::noise;
use bfs_cli::Dice;
use bfs_core::{Limits, Pos};
use criterion::{criterion_group, criterion_main, Criterion, SamplingMode};
use maze::{Algo, Maze, Neighbors, Terrain};

const SIDE: usize = 256;

fn scenario() -> (Maze, Vec<(Pos, Pos)>) {
    if let Ok(path) = env::var("MAP") {
        let read = |path: &str| fs::read_to_string(path).expect("MAP names a map with a scenario");
        let maze: Maze = read(&path).parse().expect("a Moving AI map");
        let queries = maze.read_queries(&read(&format!("{path}.scen"))).expect("its scenario");
        return (maze, queries);
    }
    let terrain = noise(SIDE, 100).map(|&wall| if wall { Terrain::Wall } else { Terrain::Open });
    let mut dice = Dice::new(2);
    let mut pos = || Pos::new(dice.between(0, SIDE - 1), dice.between(0, SIDE - 1));
    (Maze::new(terrain), (0..500).map(|_| (pos(), pos())).collect())
}

fn lengths(criterion: &mut Criterion) {
    let (maze, queries) = scenario();
    let lengths = |algo| {
        let mut route = maze.router(Neighbors::Octile, algo, Limits::NONE, |_| ());
        let routes = queries.iter().map(|&(start, goal)| route(start, goal).0.found());
        routes.map(|route| route.map(|route| route.distance())).collect::<Vec<_>>()
    };
    let expected = lengths(Algo::Astar);

    let mut group = criterion.benchmark_group("queries");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for (name, algo) in [("jps", Algo::Jps), ("astar", Algo::Astar)] {
        group.bench_function(name, |run| run.iter(|| assert_eq!(lengths(algo), expected)));
    }
}

criterion_group!(queries, lengths);
criterion_main!(queries);
