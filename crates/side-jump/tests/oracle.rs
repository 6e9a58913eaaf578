//! Every algorithm against a try of every choice of lanes, with each route run.

use bfs_core::Limits;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use side_jump::{Algo, Lane, Road};

/// Tries each lane for each segment. A lane must be free at both ends of its segment.
fn fewest_jumps(obstacles: &[Option<Lane>], lane: Lane) -> usize {
    let [here, next, ..] = obstacles else { return 0 };
    let usable =
        Lane::ALL.into_iter().filter(|&other| Some(other) != *here && Some(other) != *next);
    usable
        .map(|other| usize::from(other != lane) + fewest_jumps(&obstacles[1..], other))
        .min()
        .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn routes_are_legal_and_shortest(inner in "[0-3]{0,14}") {
        let road: Road = format!("0{inner}0").parse().unwrap();
        let best = fewest_jumps(road.obstacles(), Lane::Two);
        assert_eq!(road.jumps(), best);
        for algo in [Algo::Deque, Algo::Dijkstra, Algo::Dp] {
            let route = road.search(algo, Limits::NONE, |_| ()).0.found().unwrap();
            assert_eq!(route.len(), best);
            let (mut jumps, mut lane) = (route.into_iter().peekable(), Lane::Two);
            for (point, &blocked) in road.obstacles().iter().enumerate() {
                assert_ne!(blocked, Some(lane));
                for jump in jumps.peeking_take_while(|jump| jump.point() == point) {
                    assert_eq!(jump.from(), lane);
                    lane = jump.to();
                    assert_ne!(blocked, Some(lane));
                }
            }
            assert_eq!(jumps.next(), None);
        }
    }
}

#[test]
fn bad_roads_are_refused_at_their_fault() {
    for (text, column) in [
        ("9 0 1 2 3 0", 1),
        ("3 0 4 0", 5),
        ("0 1 2", 5),
        ("3 1 2 0", 3),
        ("[2,0,1,0]", 2),
        ("999999999999 0", 1),
        ("1", 1),
    ] {
        assert_eq!(text.parse::<Road>().unwrap_err().column(), column, "{text}");
    }
}
