//! A program that fails may be right, for the same problem as another judge sets it.

use std::time::Duration;

use super::hunt::Hunt;
use super::plan::{Finding, Plan};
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
    /// The first `--as` or `--print` under which a program that has failed passes a few cases.
    pub(crate) fn other_rules(&self, keys: &Keys<'_>) -> Option<String> {
        if keys.is_variant() {
            return None;
        }
        // If it passes the small cases as it is, only a judge with lower limits can be the cause.
        let examiner = keys.examiner;
        let fails_late = self.program.is_some_and(|program| self.passes_small(program, examiner));
        examiner.others().into_iter().find_map(|(words, other)| {
            if fails_late && other.sizes().full >= examiner.sizes().full {
                return None;
            }
            let rebuilt = match self.sources.filter(|sources| sources.rely_on(other.calling())) {
                Some(sources) => {
                    Program::build(sources, other.calling(), self.confinement).ok()?.ok()
                }
                None => None,
            };
            let program = rebuilt.as_ref().or(self.program)?;
            let passes = self.passes_small(program, &*other)
                && (!fails_late || self.passes_full(program, &*other));
            passes.then_some(words)
        })
    }

    fn passes_small(&self, program: &Program, examiner: &dyn Examiner) -> bool {
        let Ok(size) = examiner.size(None, 0) else { return false };
        let (plan, keys) =
            (Plan { seed: 1, cases: CASES, size, time: Duration::MAX }, Keys::of(examiner));
        matches!(
            plan.carry_out(&mut Hunt::new(&keys, program, self.limit(program)), &()),
            Ok(Finding::Passed)
        )
    }

    fn passes_full(&self, program: &Program, examiner: &dyn Examiner) -> bool {
        let (inputs, keys) =
            (examiner.full_size_inputs(1).map(|(_, input)| input), Keys::of(examiner));
        matches!(Hunt::new(&keys, program, self.limit(program)).find(inputs, &()), Ok(None))
    }

    /// On input in another format a program often runs for ever, so it gets less time than usual.
    fn limit(&self, program: &Program) -> Duration {
        self.timeout.unwrap_or(Duration::MAX).min(program.usual_limit() / 2)
    }
}
