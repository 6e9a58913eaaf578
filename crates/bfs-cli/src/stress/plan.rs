//! The small cases, on which most faults show.

use std::time::{Duration, Instant};

use itertools::iproduct;

use super::hunt::Hunt;
use crate::examiner::Examiner;
use crate::trial::Trial;
use crate::{Dice, Failure, Progress};

pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) cases: usize,
    pub(crate) size: usize,
    /// After this time the cases are cut short.
    pub(crate) time: Duration,
}

pub(crate) enum Finding {
    Passed,
    /// It passed, though there was no time for every case.
    CutShort,
    Failed(Trial),
}

impl Plan {
    pub(crate) fn carry_out(
        &self,
        hunt: &mut Hunt<'_>,
        progress: &dyn Progress,
    ) -> Result<Finding, Failure> {
        let (examiner, started) = (hunt.keys.examiner, Instant::now());
        let mut is_cut_short = false;
        progress.expect(self.cases);
        let inputs = self.inputs(examiner).take_while(|_| {
            is_cut_short = started.elapsed() > self.time;
            !is_cut_short
        });
        match hunt.find(inputs, progress)? {
            Some(found) => Ok(Finding::Failed(found)),
            None if is_cut_short => {
                // The sizes that there was no time for are still tried once with every kind.
                let skipped = iproduct!([self.size.div_ceil(3), self.size], examiner.kinds())
                    .filter_map(|(size, kind)| examiner.roll(kind, size, Dice::new(self.seed)));
                Ok(hunt.find(skipped, progress)?.map_or(Finding::CutShort, Finding::Failed))
            }
            None if hunt.passed < self.cases => Err(Failure::new(
                "too few generated inputs suit these options and the judge's promises",
            )),
            None => Ok(Finding::Passed),
        }
    }

    /// Every kind in turn, at sizes that grow from 1: by one at first, and geometrically in the
    /// end. The last case has the plan's whole size.
    pub(crate) fn inputs<'a>(
        &'a self,
        examiner: &'a dyn Examiner,
    ) -> impl Iterator<Item = String> + 'a {
        let (kinds, mut made) = (examiner.kinds(), 0);
        let attempts =
            (0..(self.cases + self.size.min(100)) * kinds.len()).filter_map(move |turn| {
                let round = turn / kinds.len();
                let halvings =
                    self.cases.saturating_sub(made + 1) * self.size.ilog2() as usize / self.cases;
                let size = match (round, halvings) {
                    (_, 0) if made + 1 == self.cases => self.size,
                    (0, _) => 1,
                    _ => (self.size >> halvings).max(round + 1).min(self.size),
                };
                let dice = Dice::new(self.seed.rotate_left(32).wrapping_add(turn as u64));
                examiner.roll(kinds[turn % kinds.len()], size, dice).inspect(|_| made += 1)
            });
        attempts.take(self.cases)
    }
}
