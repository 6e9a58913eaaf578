//! Every form of the answer is unique, so checking is comparing.

use bfs_cli::{Check, Mistake, Reply, Verdict};

use super::mistakes::MISTAKES;
use super::{Answer, Ponds};
use crate::Field;

impl Check for Ponds {
    const MISTAKES: &'static [Mistake] = MISTAKES;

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
