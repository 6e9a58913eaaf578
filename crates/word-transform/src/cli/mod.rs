//! The command's flags, and what they select.

mod check;
mod draw;
mod generate;
mod judge;
mod pack;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use bfs_cli::{counted, App, Failure, Json, Judge, Problem, Run, Source};
use bfs_core::Limit;

use crate::parse::{Spelling, LITERAL, PLAIN_RULES};
use crate::solve::MAX_STATES;
use crate::{fast, Algo, Derivation, Puzzle};
use judge::{Rules, JUDGES, NO_ANSWER};

/// The `word-transform` command.
pub fn app() -> App {
    App::of::<WordTransform>()
}

#[derive(Clone)]
struct WordTransform {
    max_steps: usize,
    spelling: Spelling,
    print: Print,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Print {
    /// The fewest steps
    Steps,
    /// The start, then `STRING by FROM -> TO at POSITION` for each step, counting characters from 0
    Derivation,
}

#[derive(clap::Args)]
struct Flags {
    /// The most steps that count as an answer [default: 10]
    #[arg(long, value_name = "N")]
    max_steps: Option<usize>,
}

type Answer = Option<Derivation>;

impl Problem for WordTransform {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  `A B`, then one rule a line: `from to`, `from -> to` or `from->to`. A step replaces one
  occurrence. If B is not reached within --max-steps, the answer is `NO ANSWER!`.
  Commas and quotes are part of the strings. A label such as `Sample Input` is skipped.

Example:
  $ printf 'abcd xyz\\nabc xu\\nud y\\ny yz\\n' | word-transform
  3";
    const JUDGES: &'static [Judge<Rules>] = JUDGES;
    const COMPARE_STATES: Option<usize> = Some(MAX_STATES / 2);

    type Flags = Flags;
    type Rules = Rules;
    type Algo = Algo;
    type Print = Print;
    type Instance = Puzzle;
    type Answer = Answer;

    fn new(rules: Rules, print: Option<Print>, flags: Flags) -> Result<Self, Failure> {
        Ok(Self {
            max_steps: flags.max_steps.unwrap_or(rules.max_steps),
            spelling: rules.spelling,
            print: print.unwrap_or(Print::Steps),
        })
    }

    fn read(&self, source: &Source) -> Result<Puzzle, Failure> {
        let hint = "if it is no part of the puzzle, delete it; if it is, --as noip-2002 takes every character as itself";
        let plain = "write each alternative as a rule of its own, and an empty side as one rule for each possible neighbor, such as `aS -> a`; if it is a letter, --as noip-2002 takes every character as itself";
        source.parse_noting(|text, notes| {
            self.spelling
                .read(text, notes)
                .map_err(|error| error.hint_for(LITERAL, hint).hint_for(PLAIN_RULES, plain))
        })
    }

    fn default_algo(&self, _: &Puzzle) -> Algo {
        Algo::Packed
    }

    fn stand_in(&self, puzzle: &Puzzle, algo: Algo) -> Algo {
        match algo {
            Algo::Packed if !fast::fits(puzzle, self.max_steps) => Algo::Bidirectional,
            algo => algo,
        }
    }

    fn max_states(&self, _: &Puzzle, _: Algo) -> Option<usize> {
        Some(MAX_STATES)
    }

    fn solve(&self, puzzle: &Puzzle, run: &Run<'_, Algo>) -> Result<Answer, Limit> {
        run.answer(puzzle.solve_with(self.max_steps, run.options()))
    }

    fn write(&self, _: &Puzzle, steps: &Answer, out: &mut dyn Write) -> io::Result<()> {
        match (self.print, steps) {
            (Print::Derivation, Some(derivation)) => writeln!(out, "{derivation}"),
            (Print::Steps, Some(steps)) => writeln!(out, "{}", steps.len()),
            (_, None) => writeln!(out, "{NO_ANSWER}"),
        }
    }

    fn json(&self, puzzle: &Puzzle, steps: &Answer, json: &mut Json<'_>) -> io::Result<()> {
        json.field("steps", steps.as_ref().map(|steps| steps.len()))?;
        if self.print == Print::Derivation {
            let each = || steps.as_ref().map(Derivation::rewrites);
            json.list("strings", steps.as_deref().map(|steps| puzzle.derivation(steps)))?;
            json.list(
                "rules",
                each().map(|each| each.map(|rewrite| [&rewrite.rule.from, &rewrite.rule.to])),
            )?;
            json.list("positions", each().map(|each| each.map(|rewrite| rewrite.position)))?;
        }
        json.end()
    }

    fn summary(&self, steps: &Answer) -> String {
        steps.as_ref().map_or("no answer".into(), |steps| counted(steps.len(), "step"))
    }
}
