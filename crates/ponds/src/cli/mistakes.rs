//! How the lesson's usual mistakes show in a program's output.

use bfs_cli::{Mistake, Symptom};

use crate::{Field, Neighbors};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("Four neighbors where the statement has eight", counts_by_edges),
    Mistake::new(
        "Marking a cell when it is popped, so that it is queued many times while it waits",
        |seen| seen.is_slow,
    ),
    Mistake::new("Fresh marks for each search, so that a pond is counted again", |seen| {
        seen.output.parse() == Ok(seen.input.matches('W').count()) && !counts_by_edges(seen)
    }),
];

fn counts_by_edges(seen: &Symptom<'_>) -> bool {
    let count = seen.input.parse().map(|field: Field| field.solve(Neighbors::Four));
    seen.excess() > Some(0) && count.ok() == seen.output.parse().ok()
}
