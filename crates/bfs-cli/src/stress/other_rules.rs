//! A program that fails at once may be right, for the same problem as another judge sets it.

use clap::{Args as _, Command, FromArgMatches, ValueEnum};

use super::hunt::{cases, Hunt, Plan};
use crate::flags::{name_of, Flags};
use crate::program::Attempt;
use crate::progress::Progress;
use crate::session::Session;
use crate::{generate, Check, Failure, Generate};

/// Enough that a program does not pass them by luck.
const CASES: usize = 16;

/// The first `--as` or `--print` under which `program` passes a few cases.
pub(super) fn that_pass<P: Check + Generate>(
    program: impl Fn(&str, usize) -> Result<Attempt, Failure> + Copy,
) -> Option<String> {
    let judges = P::JUDGES
        .iter()
        .map(|judge| (format!("--as {}", judge.name()), Some(judge.name().into()), None));
    let prints = P::Print::value_variants()
        .iter()
        .map(|print| (format!("--print {}", name_of(print)), None, Some(*print)));
    // The problem's own flags may refer to the shared ones.
    let command = Flags::<P::Algo, P::Print>::augment_args(Command::new(P::NAME));
    let matches = P::Options::augment_args(command).try_get_matches_from([P::NAME]).ok()?;
    judges.chain(prints).find_map(|(words, judge, print)| {
        let flags = Flags { algo: None, print, judge, json: false, stats: false, max_states: None };
        let session =
            Session::<P>::new(flags, P::Options::from_arg_matches(&matches).ok()?).ok()?;
        let plan =
            Plan { seed: 1, cases: CASES, size: generate::size(&session.problem, None, 0).ok()? };
        let mut hunt = Hunt::new(&session, program);
        let found = hunt.find(cases(&session.problem, &plan), &Progress::default()).ok()?;
        (found.is_none() && hunt.passed == CASES).then_some(words)
    })
}
