//! Every form of the answer is unique, so checking is comparing.

use bfs_cli::{Check, Reply, Verdict};

use super::Ponds;
use crate::format::Answer;
use crate::Field;

impl Check for Ponds {
    fn check(&self, _: &Field, best: &Answer, reply: &mut Reply<'_>) -> Verdict {
        match best {
            Answer::Count(count) => reply.expect("the count", count),
            Answer::Sizes(sizes) => (1..).zip(sizes).try_for_each(|(pond, size)| {
                reply.expect(format_args!("the size of pond {pond}"), size)
            }),
            Answer::Labels(labels) => (1..)
                .zip(labels.iter_rows())
                .try_for_each(|(row, labels)| reply.expect_row(row, labels)),
        }
    }
}
