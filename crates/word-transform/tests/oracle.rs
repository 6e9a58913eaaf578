//! The plain and the packed search against whole sets of strings, one step at a time.

use std::collections::BTreeSet;

use bfs_core::{Limit, Limits, Outcome};
use itertools::iproduct;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use word_transform::{Algo, Puzzle};

/// The strings that exactly 0, 1, 2, … steps can make.
fn generations(start: &str, rules: &[(String, String)], steps: usize) -> Vec<BTreeSet<String>> {
    let next = |words: &BTreeSet<String>| {
        let mut made = BTreeSet::new();
        for (word, (from, to)) in iproduct!(words, rules) {
            let places = word.char_indices().filter(|&(at, _)| word[at..].starts_with(from));
            made.extend(
                places.map(|(at, _)| format!("{}{to}{}", &word[..at], &word[at + from.len()..])),
            );
        }
        Some(made)
    };
    std::iter::successors(Some(BTreeSet::from([start.to_owned()])), next).take(steps + 1).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// The padding brings strings up to, and past, what an integer can hold.
    #[test]
    fn steps_are_fewest_and_lead_to_the_goal(
        core in "[ab池]{1,4}", padding in "x{0,45}", rules in vec(("[ab池]{1,2}", "[ab池]{1,3}"), 0..4),
        pick: prop::sample::Index, max_steps in 0..5_usize,
    ) {
        let start = format!("{padding}{core}");
        let generations = generations(&start, &rules, 4);
        let stranger = format!("{padding}b");
        let goals = Vec::from_iter(generations.iter().filter_map(BTreeSet::last).chain([&stranger]));
        let goal = *pick.get(&goals);
        let fewest = generations[..=max_steps].iter().position(|words| words.contains(goal));

        let puzzle = Puzzle::new(&start, goal, rules.iter().map(|(from, to)| (from.as_str(), to.as_str()))).unwrap();
        let plain = puzzle.search(max_steps, Algo::Bfs, Limits::NONE, |_| ()).0;
        let steps = plain.clone().decided().unwrap();
        assert_eq!(steps.as_ref().map(Vec::len), fewest);
        if let Some(steps) = steps {
            assert_eq!(puzzle.derivation(&steps).nth(steps.len()).as_ref(), Some(goal));
        }
        assert_eq!(puzzle.search(max_steps, Algo::Bidirectional, Limits::NONE, |_| ()).0, plain);
        assert_eq!(puzzle.search_packed(max_steps, Algo::Bfs, Limits::NONE).0, plain);
        assert_eq!(puzzle.search_packed(max_steps, Algo::Bidirectional, Limits::NONE).0, plain);
    }
}

#[test]
fn a_way_may_lead_through_strings_of_any_length() {
    for length in 1..70 {
        let puzzle: Puzzle =
            format!("a b\na {0}\nc dd\ndd{1} b", "c".repeat(length), "c".repeat(length - 1))
                .parse()
                .unwrap();
        assert_eq!(
            puzzle.search_packed(3, Algo::Bidirectional, Limits::NONE).0.map(|steps| steps.len()),
            Outcome::Found(3)
        );
    }
}

#[test]
fn long_strings_reach_the_limit_before_they_fill_memory() {
    let puzzle: Puzzle = format!("{} b\na aa", "a".repeat(100_000)).parse().unwrap();
    assert_eq!(
        puzzle.search_packed(10, Algo::Bfs, Limits::NONE.states(1000)).0,
        Outcome::LimitReached(Limit::States)
    );
}

#[test]
fn unclear_lines_are_refused() {
    for (text, line) in [
        ("a", 1),
        ("a->b", 1),
        ("a b c", 1),
        ("a b\na", 2),
        ("a b\na->", 2),
        ("a b\na->b->c", 2),
        ("a b\na => b", 2),
        ("a b\n\na\u{200b} b", 3),
        ("a b\na\u{202c} b", 2),
        ("a b\n\u{200d}a b", 2),
    ] {
        assert_eq!(text.parse::<Puzzle>().unwrap_err().line(), line, "{text}");
    }
    assert_eq!("a b\nx->y z".parse::<Puzzle>().unwrap().rules()[0].from(), "x->y");
}

#[test]
fn a_joiner_inside_an_emoji_is_part_of_the_word() {
    let puzzle: Puzzle = "a 👩\u{200d}💻\na 👩\u{200d}💻".parse().unwrap();
    assert_eq!(puzzle.solve(1).unwrap().unwrap().len(), 1);
}

#[test]
fn a_meeting_counts_even_if_the_rest_of_its_layer_is_too_long_to_make() {
    let puzzle: Puzzle = format!("b{0} c{0}\nb c\na a", "a".repeat(30_000)).parse().unwrap();
    assert_eq!(puzzle.solve(10).unwrap().unwrap().len(), 1);
}

#[test]
fn breaking_the_tie_after_a_meeting_stores_nothing() {
    let puzzle: Puzzle = format!("s g\ns {}\ns m\nm g\na d", "a".repeat(1000)).parse().unwrap();
    let (steps, stats) = puzzle.search(10, Algo::Bidirectional, Limits::NONE, |_| ());
    assert_eq!((steps.map(|steps| steps.len()), stats.stored()), (Outcome::Found(2), 4));
}

#[test]
fn a_depth_limit_below_the_steps_allowed_is_a_limit() {
    let puzzle: Puzzle = "a c\na b\nb c".parse().unwrap();
    let (steps, _) = puzzle.search(10, Algo::Bfs, Limits::NONE.depth(1), |_| ());
    assert_eq!(steps, Outcome::LimitReached(Limit::Depth));
}
