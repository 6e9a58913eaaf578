//! How the lesson's usual mistakes show in a program's output.

use bfs_cli::{Mistake, Symptom};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("Reading the second row from the left: the list goes clockwise", goes_astray),
    Mistake::new("Making B take the first column to the back", |seen| goes_astray(seen) && seen.output.contains('B')),
    Mistake::new("Turning C counterclockwise", |seen| goes_astray(seen) && seen.output.contains('C')),
    Mistake::new("Printing the moves as they are read back, last first", is_reversed),
    Mistake::new("Trying the moves in another order, which gives another shortest sequence", |seen| {
        seen.reason.contains("comes first in the alphabet")
    }),
    Mistake::new("Testing for the target only when a board is pushed", |seen| seen.expected == "0" && !goes_astray(seen)),
    Mistake::new("Pushing boards that have been seen, so that each depth has three times as many as the last", |seen| seen.is_slow),
];

fn goes_astray(seen: &Symptom<'_>) -> bool {
    seen.reason.contains("the moves lead to") && !is_reversed(seen)
}

fn is_reversed(seen: &Symptom<'_>) -> bool {
    let [given, right] = [seen.output, seen.expected].map(|text| text.matches(['A', 'B', 'C']));
    !given.clone().eq(right.clone()) && given.rev().eq(right)
}
