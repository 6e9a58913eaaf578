//! How the lesson's usual mistakes show in a program's output.

use bfs_cli::{Mistake, Symptom};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("Not testing whether the start is the goal", |seen| seen.expected == "0"),
    Mistake::new("Replacing only the first occurrence", misses_a_step),
    Mistake::new("Skipping occurrences that overlap, as `str::match_indices` does", misses_a_step),
    Mistake::new("Allowing one step too few", |seen| {
        seen.misses_solution() && seen.expected == "10"
    }),
    Mistake::new("Allowing one step too many", |seen| seen.output == "11"),
    Mistake::new("Searching from the start alone, which is right but too slow", |seen| {
        seen.is_slow
    }),
];

fn misses_a_step(seen: &Symptom<'_>) -> bool {
    (seen.misses_solution() || seen.is_too_long()) && !["0", "10"].contains(&seen.expected)
}
