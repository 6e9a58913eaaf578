//! How the lesson's usual mistakes show in a program's output.

use bfs_cli::Mistake;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("Swapping before the bounds check", |seen| {
        seen.is_crash && !seen.expected.is_empty()
    }),
    Mistake::new(
        "Checking only the cell's number, so that the blank wraps from one row to the next",
        |seen| {
            seen.reason.contains("leaves the board") || seen.excess().is_some_and(i64::is_negative)
        },
    ),
    Mistake::new("Ordering the queue by h alone", |seen| seen.is_too_long()),
    Mistake::new("Doubling h for speed, which makes it too high", |seen| seen.is_too_long()),
    Mistake::new("Marking a board for good when it is first pushed, as BFS does", |seen| {
        seen.is_too_long()
    }),
    Mistake::new("Counting the blank among the inversions", |seen| {
        seen.misses_solution() && !seen.expected.is_empty()
    }),
];
