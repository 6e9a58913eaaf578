//! How the lesson's usual mistakes show in a program's output.

use bfs_cli::{Mistake, Symptom};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "Popping the newest cell and not the oldest, which finds a path but not the shortest",
        |seen| seen.is_too_long(),
    ),
    Mistake::new(
        "Marking a cell when it is popped: the queue grows with the number of paths",
        |seen| seen.is_slow,
    ),
    Mistake::new("Moving only right and down", |seen| seen.misses_solution() && !is_one_cell(seen)),
    Mistake::new("Printing the path as it was read back, with the goal first", |seen| {
        seen.reason.contains("the path begins at")
    }),
    Mistake::new("Testing for the goal only after a move", |seen| {
        seen.misses_solution() && is_one_cell(seen)
    }),
    Mistake::new(
        "Assuming that a path exists, and reading back from a goal that has no depth",
        |seen| ["-1", "NO"].contains(&seen.expected) && !seen.is_slow,
    ),
];

fn is_one_cell(seen: &Symptom<'_>) -> bool {
    ["0", "0 0"].contains(&seen.expected) || seen.input == "[[0]]"
}
