//! The statement and the C++ that go with a test set.

use bfs_cli::Package;

use super::judge::{Rules, LONGEST_STRING, MOST_RULES, NO_ANSWER};
use super::{Print, WordTransform};

const BY_HAND: &str = include_str!("../../examples/word_transform_by_hand.cpp");
const ADAPTER: &str = include_str!("../../pack/adapter.hpp");
const INPUT: &str = include_str!("../../pack/input.hpp");
const CHECKER: &str = include_str!("../../pack/checker.hpp");

pub(super) fn package(problem: &WordTransform) -> Package {
    let (steps, wants_derivation) = (problem.max_steps, problem.print == Print::Derivation);
    let output = if wants_derivation {
        "the start, and then a line `result by from -> to at position` for each step of any \
         shortest way, with positions counted from 0"
    } else {
        "the fewest steps"
    };
    let statement = [
        "Turn one string into another in the fewest steps. A rule is a pair of strings, and a \
         step replaces one occurrence of a rule's first string by its second."
            .into(),
        format!(
            "A line with the start and the goal, then 1 to {MOST_RULES} rules, one a line, to the \
             end of the input. Each of these strings has 1 to {LONGEST_STRING} visible ASCII \
             characters."
        ),
        format!("If {steps} steps are enough, print {output}. Otherwise print `{NO_ANSWER}`"),
    ];
    let is_the_lesson = steps == Rules::default().max_steps && !wants_derivation;
    Package::new("Word Transform", statement)
        .validator(INPUT)
        .solution(BY_HAND, (!is_the_lesson).then_some(ADAPTER))
        .checker((wants_derivation).then_some(CHECKER))
        .setting("LONGEST_STRING", LONGEST_STRING)
        .setting("MOST_RULES", MOST_RULES)
        .setting("WANTS_DERIVATION", wants_derivation)
        .setting("MOST_STEPS", steps)
}
