//! A program that fails may be right, for the same problem as another judge sets it.

use std::time::Duration;

use super::hunt::Hunt;
use super::plan::{Outcome, Plan};
use crate::examiner::Examiner;
use crate::keys::Keys;
use crate::program::{Confinement, Program, Sources};

/// Enough that a program does not pass them by luck.
const CASES: usize = 24;

pub(crate) struct Suspect<'a> {
    /// None if it did not compile.
    pub(crate) program: Option<&'a Program>,
    pub(crate) sources: Option<&'a Sources>,
    pub(crate) confinement: Option<&'a Confinement>,
    pub(crate) timeout: Option<Duration>,
}

impl Suspect<'_> {
    /// The first `--as` or `--print` under which the program passes a few cases, if it fails them
    /// under the user's flags.
    pub(crate) fn other_rules(&self, keys: &Keys<'_>) -> Option<String> {
        let examiner = keys.examiner;
        if keys.is_variant() || self.program.is_some_and(|program| self.passes(program, examiner)) {
            return None;
        }
        examiner.others().into_iter().find_map(|(words, other)| {
            let rebuilt = match self.sources.filter(|sources| sources.rely_on(other.calling())) {
                Some(sources) => {
                    Program::build(sources, other.calling(), self.confinement).ok()?.ok()
                }
                None => None,
            };
            self.passes(rebuilt.as_ref().or(self.program)?, &*other).then_some(words)
        })
    }

    fn passes(&self, program: &Program, examiner: &dyn Examiner) -> bool {
        let Ok(size) = examiner.size(None, 0) else { return false };
        // On input in another format a program often runs for ever, and these cases are small.
        let limit = self.timeout.unwrap_or(Duration::MAX).min(program.usual_limit() / 2);
        let (plan, keys) =
            (Plan { seed: 1, cases: CASES, size, time: Duration::MAX }, Keys::of(examiner));
        matches!(plan.carry_out(&mut Hunt::new(&keys, program, limit), &()), Ok(Outcome::Passed))
    }
}
