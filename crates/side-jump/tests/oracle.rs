//! Every algorithm against a try of every choice of lanes, with each route run.

use bfs_core::{Action, Limit, Limits, Outcome, Search, Space};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use side_jump::{Algo, Frog, Jump, Lane, Move, Options, Road};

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

/// The point and lane of each place on `route`. Panics if the frog cannot take it.
fn run(road: &Road, route: &[Jump]) -> Vec<(usize, Lane)> {
    let (mut jumps, mut lane, mut places) = (route.iter().peekable(), Lane::Two, Vec::new());
    for point in 0..road.obstacles().len() {
        places.push((point, lane));
        for jump in jumps.peeking_take_while(|jump| jump.point() == point) {
            assert_eq!(jump.from(), lane);
            lane = jump.to();
            places.push((point, lane));
        }
    }
    assert_eq!(jumps.next(), None);
    assert!(places.iter().all(|&(point, lane)| road.obstacles()[point] != Some(lane)));
    places
}

fn places(frogs: &[Frog]) -> Vec<(usize, Lane)> {
    frogs.iter().map(|frog| (frog.point(), frog.lane())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn routes_are_legal_and_shortest(inner in "[0-3]{0,14}") {
        let road: Road = format!("0{inner}0").parse().unwrap();
        let best = fewest_jumps(road.obstacles(), Lane::Two);
        assert_eq!(run(&road, &road.solve()).len(), road.obstacles().len() + best);
        for algo in [Algo::Deque, Algo::Dijkstra, Algo::Dp] {
            let report = road.solve_with(Options::new().algo(algo));
            let route = report.answer().unwrap();
            assert_eq!(route.len(), best);
            assert_eq!(places(report.states()), run(&road, route));
        }
    }

    #[test]
    fn the_space_needs_no_special_store(inner in "[0-3]{0,14}") {
        let road: Road = format!("0{inner}0").parse().unwrap();
        let space = road.space();
        let path = Search::new(space)
            .zero_one([space.start()], |frog| space.is_goal(frog), |_, &step| space.cost(step))
            .found()
            .unwrap();
        assert_eq!(path.cost() as usize, fewest_jumps(road.obstacles(), Lane::Two));
        assert_eq!(path.states(), road.solve_with(Options::new()).states());
        let end = path.states().last().unwrap();
        space.successors(end, |step, _| assert_ne!(step, Move::Run));
    }

    #[test]
    fn text_and_numbers_give_the_same_road(digits in "0([0-3]{0,14}0)?") {
        let road: Road = digits.parse().unwrap();
        let numbers = digits.bytes().map(|digit| digit - b'0').collect_vec();
        assert_eq!(road.to_string().parse().as_ref(), Ok(&road));
        assert_eq!(Road::try_from(numbers), Ok(road));
    }
}

#[test]
fn options_carry_the_limits_and_the_observer() {
    let road: Road = "0 2 0".parse().unwrap();
    let mut pushes = Vec::new();
    let options = Options::new().limits(Limits::NONE.states(3)).watch(|event| {
        if let (Action::Push, Some(step)) = (event.action(), event.step()) {
            pushes.push(format!("{step} to {}", event.state()));
        }
    });
    assert_eq!(road.solve_with(options).into_outcome(), Outcome::LimitReached(Limit::States));
    let jumps = ["jump from lane 2 to point 0, lane 1", "jump from lane 2 to point 0, lane 3"];
    assert_eq!(pushes, jumps);
}

#[test]
fn bad_numbers_are_refused_at_their_fault() {
    let too_long = vec![0; bfs_input::MAX_CELLS + 1];
    for (values, column) in
        [(vec![], 1), (vec![0, 4, 0], 2), (vec![2, 0], 1), (vec![0, 1], 2), (too_long, 1)]
    {
        assert_eq!(Road::try_from(values).unwrap_err().column(), column);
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

#[test]
fn several_roads_and_tables_are_never_joined() {
    for (text, found) in [
        ("[[0,1,2,3,0],[0,1,1,3,3,0]]", "2 lists"),
        ("[0,1,0]\n[0,2,0]", "2 lists"),
        ("0 1 2 3 0\n0 1 0", "2 lines that are each a road"),
        ("0 1 0\n0 2 0\n0 0", "3 lines that are each a road"),
        ("0123123120\n0321321320", "2 lines that are each a road"),
        ("01230\n010", "2 lines that are each a road"),
        ("0,0\n1,1\n2,2\n3,0", "a table with an index column"),
        ("1 0\n2 1\n3 2\n4 3\n5 0", "a table with an index column"),
        ("0,1,2,3\n0,1,2,0", "a table with an index row"),
        ("0,0\n2,1\n0,0", "a table of two columns"),
    ] {
        assert_eq!(text.parse::<Road>().unwrap_err().found(), found, "{text}");
    }
    assert!("0 1 0; 0 2 0".parse::<Road>().is_err());
}

#[test]
fn a_wrapped_road_has_a_note_unless_a_count_or_brackets_confirm_it() {
    for (text, noted) in [("0 1 0 0\n2 0", 1), ("6\n0 1 0\n0 2 0", 0), ("[0,1,0,\n0,2,0]", 0)] {
        let mut notes = bfs_input::Notes::new();
        assert_eq!(Road::parse_noting(text, &mut notes), "010020".parse(), "{text}");
        assert_eq!(notes.iter().len(), noted, "{text}");
    }
}

#[test]
fn one_road_may_mix_its_separators_and_wrap_at_any_point() {
    for text in [
        "0,1;2,3;0",
        "0 1; 2 3; 0",
        "0, 1, 2; 3, 0",
        "0 1\n2 3\n0 0",
        "0 1 0\n1 2 3\n2 0 0",
        "0,1,0,\n0,2,0",
    ] {
        let digits = text.replace(|c: char| !c.is_ascii_digit(), "");
        assert_eq!(text.parse::<Road>(), Ok(digits.parse().unwrap()), "{text}");
    }
    for text in ["0,0;1,0;0,0", "0,0;1,5;0,0", "0,1,0;0,2,0", "0,1,0,,\n0,1,2,3,0"] {
        assert!(text.parse::<Road>().is_err(), "{text}");
    }
}
