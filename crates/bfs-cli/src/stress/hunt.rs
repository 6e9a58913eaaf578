//! Finding an input that a program gets wrong, and then a smaller one, and a smaller.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::generate::Case;
use crate::progress::Progress;
use crate::session::Session;
use crate::{check, Check, Failure, Generate, Problem};

/// A program that hangs costs its whole time-out on every try, so shrinking has a deadline.
const SHRINK_TIME: Duration = Duration::from_secs(30);
/// Output beyond this and eight times the right answer is a flood.
const SPARE_OUTPUT: usize = 1 << 20;

pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) cases: usize,
    pub(crate) size: usize,
}

/// What a program did with one input.
#[derive(Default)]
pub(crate) struct Attempt {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// How it ended, if that was a crash, a time-out or a flood.
    pub(crate) mishap: Option<String>,
}

pub(crate) struct Counterexample<P: Problem> {
    pub(crate) case: Case<P>,
    pub(crate) expected: String,
    pub(crate) attempt: Attempt,
    pub(crate) reason: String,
}

pub(crate) struct Hunt<'a, P: Problem, F> {
    session: &'a Session<P>,
    /// Runs the program on an input, and stops it after so many bytes of output.
    program: F,
    pub(crate) progress: Progress,
}

impl<'a, P: Check + Generate, F: Fn(&str, usize) -> Result<Attempt, Failure>> Hunt<'a, P, F> {
    pub(crate) fn new(session: &'a Session<P>, program: F) -> Self {
        Self { session, program, progress: Progress::default() }
    }

    pub(crate) fn run(&self, plan: &Plan) -> Result<Option<Counterexample<P>>, Failure> {
        self.progress.expect(plan.cases);
        let mut tried = 0;
        for case in cases(&self.session.problem, plan) {
            if let Some(found) = self.test(case)? {
                self.progress.expect(0);
                return self.shrink(found).map(Some);
            }
            self.progress.advance();
            tried += 1;
        }
        if tried < plan.cases {
            return Err(Failure::new(
                "too few generated inputs suit these options and the judge's promises",
            ));
        }
        Ok(None)
    }

    fn test(&self, case: Case<P>) -> Result<Option<Counterexample<P>>, Failure> {
        let best = self.session.solve_quietly(&case.instance)?;
        let expected = self.session.text_of(&case.instance, &best)?;
        let attempt = (self.program)(&case.text, SPARE_OUTPUT + 8 * expected.len())?;
        let reason = attempt.mishap.clone().or_else(|| {
            let verdict =
                check::judge(&self.session.problem, &case.instance, &best, &attempt.stdout);
            verdict.err().map(|reason| format!("wrong answer: {reason}"))
        });
        Ok(reason.map(|reason| Counterexample { case, expected, attempt, reason }))
    }

    /// Moves to the first smaller case that also fails, until there is none.
    fn shrink(&self, mut found: Counterexample<P>) -> Result<Counterexample<P>, Failure> {
        let (problem, started) = (&self.session.problem, Instant::now());
        let mut seen = HashSet::from([found.case.text.clone()]);
        loop {
            let smaller = problem
                .shrink(&found.case.instance)
                .take_while(|_| started.elapsed() < SHRINK_TIME)
                .filter_map(|instance| Case::fair(problem, &instance))
                .filter(|case| seen.insert(case.text.clone()))
                .find_map(|case| self.test(case).transpose());
            match smaller {
                Some(smaller) => found = smaller?,
                None => return Ok(found),
            }
        }
    }
}

/// Every kind in turn, at sizes that grow from 1: by one at first, and geometrically in the end.
pub(crate) fn cases<'a, P: Generate>(
    problem: &'a P,
    plan: &'a Plan,
) -> impl Iterator<Item = Case<P>> + 'a {
    let mut made = 0;
    let attempts =
        (0..(plan.cases + plan.size.min(100)) * P::KINDS.len()).filter_map(move |turn| {
            let round = turn / P::KINDS.len();
            let halvings =
                plan.cases.saturating_sub(made + 1) * plan.size.ilog2() as usize / plan.cases;
            let size =
                if round == 0 { 1 } else { (plan.size >> halvings).max(round + 1).min(plan.size) };
            let seed = plan.seed.rotate_left(32).wrapping_add(turn as u64);
            Case::roll(problem, &P::KINDS[turn % P::KINDS.len()], size, seed).inspect(|_| made += 1)
        });
    attempts.take(plan.cases)
}
