//! A program that fails at once may be right, for the same problem as another judge sets it.

use super::hunt::{cases, Hunt, Plan};
use crate::examiner::Examiner;
use crate::program::Attempt;
use crate::Failure;

/// Enough that a program does not pass them by luck.
const CASES: usize = 16;

/// The first `--as` or `--print` under which `program` passes a few cases.
pub(super) fn that_pass(
    examiner: &dyn Examiner,
    program: impl Fn(&str, usize) -> Result<Attempt, Failure> + Copy,
) -> Option<String> {
    examiner.others().into_iter().find_map(|(words, other)| {
        let plan = Plan { seed: 1, cases: CASES, size: other.size(None, 0).ok()? };
        let mut hunt = Hunt::new(&*other, program);
        let found = hunt.find(cases(&*other, &plan), &()).ok()?;
        (found.is_none() && hunt.passed == CASES).then_some(words)
    })
}
