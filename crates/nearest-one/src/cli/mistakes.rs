//! How the lesson's usual mistakes show in a program's output.

use bfs_cli::{Mistake, Symptom};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "Finishing one source's search before the next, and keeping the first distance found",
        |seen| first_difference(seen).is_some_and(|(given, right)| given > right && right > 0),
    ),
    Mistake::new("A search from every cell, which is too slow", |seen| seen.is_slow),
    Mistake::new("The longer side as infinity: a distance can be N + M − 2", |seen| {
        let greatest = numbers(seen.output).max();
        first_difference(seen)
            .is_some_and(|(given, right)| given < right && Some(given) == greatest)
    }),
    Mistake::new("0 for \"not marked\", which is also a source's distance", |seen| {
        first_difference(seen).is_some_and(|(_, right)| right == 0)
    }),
];

/// The first distance that is wrong, and the right one.
fn first_difference(seen: &Symptom<'_>) -> Option<(u32, u32)> {
    numbers(seen.output).zip(numbers(seen.expected)).find(|(given, right)| given != right)
}

fn numbers(text: &str) -> impl Iterator<Item = u32> + '_ {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}
