//! Every form of the answer is unique, so checking is comparing.

use bfs_cli::{Check, Mistake, Reply, Symptom, Verdict};

use super::{Answer, Ponds};
use crate::{Field, Neighbors};

impl Check for Ponds {
    const LESSON: &'static str = include_str!("../../README.md");
    const MISTAKES: &'static [Mistake] = &[
        Mistake::new("Four neighbors where", counts_by_edges),
        Mistake::new("Marking a cell", |seen| seen.is_slow),
        Mistake::new("Fresh marks for each search", |seen| {
            seen.output.parse() == Ok(seen.input.matches('W').count()) && !counts_by_edges(seen)
        }),
    ];

    fn check(&self, _: &Field, best: &Answer, reply: &mut Reply<'_>) -> Verdict {
        match best {
            Answer::Count(count) => reply.expect("the count", count),
            Answer::Sizes(sizes) => (1..).zip(sizes).try_for_each(|(pond, size)| {
                reply.expect(format_args!("the size of pond {pond}"), size)
            }),
            Answer::Labels(labels) => labels.cells().try_for_each(|cell| {
                reply.expect(Reply::cell_name(labels.pos(cell)), labels[cell])
            }),
        }
    }
}

fn counts_by_edges(seen: &Symptom<'_>) -> bool {
    let count = seen.input.parse().map(|field: Field| field.solve(Neighbors::Four));
    seen.excess() > Some(0) && count.ok() == seen.output.parse().ok()
}
