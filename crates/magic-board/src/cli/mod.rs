//! The command's flags, and what they select.

mod check;
mod draw;
mod generate;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;

use bfs_cli::{counted, Failure, Json, Problem, Run, Source};
use bfs_core::Limit;
use bfs_input::Judge;

use crate::format::{letters, Print};
use crate::parse::{self, Layout};
use crate::{Algo, Board, Move, Rules, JUDGES};

#[doc(hidden)]
pub fn main() -> ExitCode {
    bfs_cli::main::<MagicBoard>()
}

#[derive(Clone)]
struct MagicBoard {
    print: Print,
    from: Board,
    layout: Option<Layout>,
}

#[derive(clap::Args)]
struct Options {
    /// The board to start from, clockwise from the top left
    #[arg(long, value_name = "BOARD", default_value = "12345678")]
    from: Board,
    /// What two lines of four mean; a line of eight is always clockwise
    #[arg(long, value_enum)]
    layout: Option<Layout>,
}

impl Problem for MagicBoard {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  The target: the tiles 1 to 8, clockwise from the top left. Several targets go one a line.
  A swaps the rows, B moves the last column to the front, C turns the middle four clockwise.

Example:
  $ echo 2 6 8 4 5 7 3 1 | magic-board
  7
  BCABCCB";
    const JUDGES: &'static [Judge<Rules>] = JUDGES;

    type Options = Options;
    type Rules = Rules;
    type Algo = Algo;
    type Print = Print;
    type Instance = Vec<Board>;
    type Answer = Vec<Vec<Move>>;

    fn new(
        rules: Rules,
        print: Option<Print>,
        Options { from, layout }: Options,
    ) -> Result<Self, Failure> {
        Ok(Self { print: print.unwrap_or(rules.print), from, layout })
    }

    fn read(&self, source: &Source) -> Result<Vec<Board>, Failure> {
        source.parse(|text| parse::boards(text, self.layout, usize::MAX))
    }

    fn default_algo(&self, targets: &Vec<Board>) -> Algo {
        if targets.len() > 1 {
            Algo::Bfs
        } else {
            Algo::Bidirectional
        }
    }

    fn solve(&self, targets: &Vec<Board>, run: &Run<Algo>) -> Result<Vec<Vec<Move>>, Limit> {
        let search =
            |&target| run.count(self.from.search(target, run.algo(), run.limits(), |_| ()));
        let outcomes = match run.algo() {
            Algo::Bfs if targets.len() > 1 => {
                run.count(self.from.search_all(targets, run.limits()))
            }
            _ => targets.iter().map(search).collect(),
        };
        outcomes.into_iter().map(|outcome| Ok(outcome.decided()?.unwrap_or_default())).collect()
    }

    fn write(
        &self,
        _: &Vec<Board>,
        answers: &Vec<Vec<Move>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        answers.iter().try_for_each(|moves| self.print.write(moves, &mut *out))
    }

    fn json(
        &self,
        _: &Vec<Board>,
        answers: &Vec<Vec<Move>>,
        json: &mut Json<'_>,
    ) -> io::Result<()> {
        answers.iter().try_for_each(|moves| {
            json.field("steps", moves.len())?;
            json.field("moves", letters(moves))?;
            json.end()
        })
    }

    fn summary(&self, answers: &Vec<Vec<Move>>) -> String {
        let moves = counted(answers.iter().map(Vec::len).sum(), "move");
        if answers.len() == 1 {
            moves
        } else {
            format!("{moves} in all")
        }
    }
}
