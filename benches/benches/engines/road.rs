//! Weights of 0 and 1, on a road of 500,000 segments. Both sides return the whole route.

use bfs_cli::Dice;
use criterion::Criterion;
use side_jump::{Algo, Lane, Options, Road};

const SEGMENTS: usize = 500_000;

pub fn side_jump(criterion: &mut Criterion) {
    let mut dice = Dice::new(1);
    let mut obstacle = || Lane::ALL.get(dice.between(0, 3)).copied();
    let obstacles = (0..=SEGMENTS).map(|point| obstacle().filter(|_| point % SEGMENTS != 0));
    let road = Road::new(obstacles.collect()).expect("both ends are clear");
    let expected = road.solve_with(Options::new().algo(Algo::Dp)).answer().expect("a route").len();

    let mut group = criterion.benchmark_group("side-jump");
    let mut time = |name: &str, jumps: &dyn Fn() -> Option<usize>| {
        group.bench_function(name, |run| run.iter(|| assert_eq!(jumps(), Some(expected))));
    };
    time("bfs-core", &|| Some(road.solve_with(Options::new().algo(Algo::Deque)).answer()?.len()));
    #[cfg(feature = "search-peers")]
    time("pathfinding", &|| {
        let is_free = |&((point, lane), _): &((u32, Lane), usize)| {
            road.obstacles().get(point as usize).is_some_and(|&blocked| blocked != Some(lane))
        };
        let moves = |&(point, own): &(u32, Lane)| {
            let step = |lane| if lane == own { ((point + 1, lane), 0) } else { ((point, lane), 1) };
            Lane::ALL.map(step).into_iter().filter(is_free)
        };
        let at_the_end = |&(point, _): &(u32, Lane)| point as usize == SEGMENTS;
        Some(pathfinding::prelude::dijkstra(&(0, Lane::Two), moves, at_the_end)?.1)
    });
}
