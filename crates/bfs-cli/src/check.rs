//! `check`: is this output a right answer?

use std::io::Write;
use std::path::{Path, PathBuf};

use bfs_core::Space;

use crate::session::Session;
use crate::{Failure, Mistake, Problem, Reply, Source, Verdict};

/// A problem that can judge other programs' answers.
pub trait Check: Problem {
    /// The lesson's page, which describes the usual mistakes in the first column of a table.
    const LESSON: &'static str = "";
    /// The usual mistakes that show in a program's output, for `stress` and `grade` to name.
    const MISTAKES: &'static [Mistake] = &[];

    /// Reads one whole answer from `reply`. `best` is a right answer, though maybe not the only one.
    /// By default it is the only one, and the reply must have its words.
    ///
    /// # Errors
    /// The first thing that is wrong, in the problem's own words.
    fn check(
        &self,
        instance: &Self::Instance,
        best: &Self::Answer,
        reply: &mut Reply<'_>,
    ) -> Verdict {
        reply.words(&self.printed(instance, best))
    }
}

/// The states to which the moves of `space` that `fit` lead from any of `states`. A checker that
/// plays an answer with this knows every move that the search does, even if two have one name.
pub fn follow<S: Space<State: PartialEq>>(
    space: &S,
    states: &[S::State],
    mut fit: impl FnMut(&S::Move, &S::State) -> bool,
) -> Vec<S::State> {
    let mut reached = Vec::new();
    for state in states {
        space.successors(state, |step, next| {
            if fit(&step, &next) && !reached.contains(&next) {
                reached.push(next);
            }
        });
    }
    reached
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem's input; - is standard input
    input: PathBuf,
    /// The answer to check; - is standard input
    output: PathBuf,
}

pub(crate) fn run<P: Check>(
    session: &Session<'_, P>,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if args.input == Path::new("-") && args.output == Path::new("-") {
        return Err(Failure::new("only one of INPUT and OUTPUT can be standard input"));
    }
    session.require_shortest()?;
    let instance = session.open(&args.input)?;
    let output = Source::open(session.host, &args.output)?;
    let best = session.solve(&instance)?;
    let (output, _) = output.decode();
    match verdict(&session.problem, &instance, &best, &output) {
        Ok(()) => {
            if differs_in_lines(&output, &session.problem.printed(&instance, &best)) {
                session.note(
                    "the words are right, but a judge that compares lines breaks them elsewhere",
                );
            }
            Ok(writeln!(out, "ok")?)
        }
        Err(reason) => {
            writeln!(out, "wrong answer: {reason}")?;
            Err(Failure::WRONG_ANSWER)
        }
    }
}

/// Whether a right `output` has as many words as the `expected` one, but other lines.
fn differs_in_lines(output: &str, expected: &str) -> bool {
    let [ours, theirs] = [output, expected].map(|text| {
        Vec::from_iter(
            text.lines().map(|line| line.split_whitespace().count()).filter(|&words| words > 0),
        )
    });
    ours != theirs && ours.iter().sum::<usize>() == theirs.iter().sum::<usize>()
}

pub(crate) fn verdict<P: Check>(
    problem: &P,
    instance: &P::Instance,
    best: &P::Answer,
    output: &str,
) -> Verdict {
    Reply::whole(output, |reply| problem.check(instance, best, reply))
}
