//! The plain and the packed search against whole sets of strings, one step at a time.

use std::collections::BTreeSet;

use bfs_core::{Action, Limit, Limits, Outcome, Search, Space};
use itertools::iproduct;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use word_transform::{Algo, Options, Puzzle, Word};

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

        let puzzle = Puzzle::try_new(&start, goal, rules.iter().map(|(from, to)| (from.as_str(), to.as_str()))).unwrap();
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        let steps = puzzle.solve(max_steps).unwrap();
        assert_eq!(steps.as_ref().map(Vec::len), fewest);
        let words = Vec::from_iter(steps.iter().flat_map(|steps| puzzle.derivation(steps)));
        assert_eq!(words.last(), fewest.map(|_| goal));

        for algo in [Algo::Bfs, Algo::Bidirectional, Algo::Packed] {
            let report = puzzle.solve_with(max_steps, Options::new().algo(algo));
            let plain = report.outcome().map(|derivation| derivation.to_vec());
            assert_eq!(plain.decided().as_ref(), Ok(&steps));
            assert_eq!(Vec::from_iter(report.states().iter().map(Word::as_str)), words);
        }

        let space = puzzle.space();
        let mut search = Search::new(space).limits(Limits::NONE.depth(max_steps));
        let path = search.bidirectional([space.start()], [space.goal()]);
        assert_eq!(path.found().map(|path| path.into_parts().1), steps);
    }

    /// Words of repeated pieces have many matches that overlap, and many that fail late.
    #[test]
    fn every_occurrence_is_found_in_a_word_of_any_length(
        word in "(a|ab|aab|池){1,400}", part in "(a|ab|aab|池){1,5}",
    ) {
        let puzzle = Puzzle::try_new(&word, "z", [(part.as_str(), "z")]).unwrap();
        let mut found = Vec::new();
        puzzle.space().successors(&puzzle.space().start(), |step, _| found.push(step.at()));
        let places = (0..word.len()).filter(|&at| word.as_bytes()[at..].starts_with(part.as_bytes()));
        assert_eq!(found, Vec::from_iter(places));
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
            puzzle
                .solve_with(3, Options::new().algo(Algo::Packed))
                .outcome()
                .map(|steps| steps.len()),
            Outcome::Found(3)
        );
    }
}

#[test]
#[ignore = "slow"]
fn long_strings_reach_the_limit_before_they_fill_memory() {
    let puzzle: Puzzle = format!("{} b\na aa", "a".repeat(100_000)).parse().unwrap();
    assert_eq!(
        puzzle
            .solve_with(10, Options::new().algo(Algo::Bfs).limits(Limits::NONE.states(100_000)))
            .outcome(),
        Outcome::LimitReached(Limit::Bytes)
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

/// The start has two moves, so the backward side takes the second turn. Its first move meets the
/// forward side, and its others are 900 MB of words.
#[test]
fn a_meeting_counts_even_if_the_backward_side_used_up_the_allowance_on_it() {
    let goal = "a".repeat(30_000);
    let puzzle: Puzzle = format!("s {goal}\ns m\ns n\nm {goal}\nb a").parse().unwrap();
    assert_eq!(puzzle.solve(2).unwrap().unwrap().len(), 2);
}

/// The sides meet at `m`, but the first of the equally short paths could also pass through the
/// long word, whose moves are too many to try.
#[test]
#[ignore = "slow"]
fn a_tie_that_is_too_long_to_break_is_a_limit_and_no_mismatch() {
    let puzzle: Puzzle = format!("s g\ns {}\ns m\nm g\na d", "a".repeat(30_000)).parse().unwrap();
    assert_eq!(puzzle.solve(10), Err(Limit::Bytes));
}

#[test]
fn breaking_the_tie_after_a_meeting_stores_nothing() {
    let puzzle: Puzzle = format!("s g\ns {}\ns m\nm g\na d", "a".repeat(1000)).parse().unwrap();
    let report = puzzle.solve_with(10, Options::new());
    assert_eq!((report.answer().unwrap().len(), report.stats().stored()), (2, 4));
}

#[test]
fn a_depth_limit_below_the_steps_allowed_is_a_limit() {
    let puzzle: Puzzle = "a c\na b\nb c".parse().unwrap();
    let report = puzzle.solve_with(10, Options::new().limits(Limits::NONE.depth(1)));
    assert_eq!(report.outcome(), Outcome::LimitReached(Limit::Depth));
}

#[test]
fn an_observer_sees_readable_words_and_steps() {
    let puzzle: Puzzle = "池池 c\n池 b".parse().unwrap();
    let mut pushes = Vec::new();
    let options = Options::new().algo(Algo::Bfs).watch(|event| {
        if let (Action::Push, Some(step)) = (event.action(), event.step()) {
            pushes.push(format!("{:?} by {step}", event.state()));
        }
    });
    assert_eq!(puzzle.solve_with(10, options).outcome(), Outcome::Unreachable);
    let expected = [
        r#""b池" by rule 0 at byte 0"#,
        r#""池b" by rule 0 at byte 3"#,
        r#""bb" by rule 0 at byte 1"#,
    ];
    assert_eq!(pushes, expected);
}

#[test]
fn empty_strings_are_refused_with_a_reason() {
    for (start, goal, rule, reason) in [
        ("", "b", ("a", "b"), "the string to start from is empty"),
        ("a", "", ("a", "b"), "the string to reach is empty"),
        ("a", "b", ("", "b"), "a side of rule 1 is empty"),
        ("a", "b", ("a", ""), "a side of rule 1 is empty"),
    ] {
        let error = Puzzle::try_new(start, goal, [("x", "y"), rule]).unwrap_err();
        assert_eq!(error.to_string(), reason);
    }
}

/// Comparing the part afresh at each place would take 2·10¹⁰ steps for the first rule.
#[test]
fn a_long_part_is_matched_in_one_pass() {
    let run = |length| "a".repeat(length);
    let rules = [(run(150_000) + "b", "c"), (run(299_000), "a")];
    let puzzle = Puzzle::try_new(&run(300_000), &run(1001), rules).unwrap();
    assert_eq!(puzzle.solve(1).unwrap().unwrap().len(), 1);
}
