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
use bfs_core::{Limit, Search};

use crate::parse::{self, Listing};
use crate::{Algo, Board, Moves};
use judge::{Rules, JUDGES};

/// The `magic-board` command.
pub fn app() -> App {
    App::of::<MagicBoard>()
}

#[derive(Clone)]
struct MagicBoard {
    rules: Rules,
    print: Print,
    from: Board,
    layout: Option<Listing>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Print {
    /// The number of moves and then, unless that is 0, their letters
    Both,
    /// The number of moves
    Steps,
    /// The letters
    Moves,
}

#[derive(clap::Args)]
struct Flags {
    /// The board to start from, clockwise from the top left
    #[arg(long, value_name = "BOARD", default_value = "12345678")]
    from: Board,
    /// What two lines of four mean; a line of eight is always clockwise
    #[arg(long, value_enum)]
    layout: Option<Listing>,
}

impl Problem for MagicBoard {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  The target: the tiles 1 to 8, clockwise from the top left. Several targets go one a line,
  and their count may come first. Two rows of four, on two lines or around a /, need --layout.
  A swaps the rows, B moves the last column to the front, C turns the middle four clockwise.

Example:
  $ echo 2 6 8 4 5 7 3 1 | magic-board
  7
  BCABCCB";
    const JUDGES: &'static [Judge<Rules>] = JUDGES;

    type Flags = Flags;
    type Rules = Rules;
    type Algo = Algo;
    type Print = Print;
    type Instance = Vec<Board>;
    type Answer = Vec<Moves>;

    fn new(
        rules: Rules,
        print: Option<Print>,
        Flags { from, layout }: Flags,
    ) -> Result<Self, Failure> {
        // A judge's rules are only about printing, so `--print` replaces them whole.
        let rules = if print.is_some() { Rules::default() } else { rules };
        Ok(Self { rules, print: print.unwrap_or(Print::Both), from, layout })
    }

    fn read(&self, source: &Source) -> Result<Vec<Board>, Failure> {
        let hint = "say --layout rows if they are the board as drawn, or --layout clockwise";
        source.parse_noting(|text, notes| {
            parse::boards(text, self.layout, usize::MAX, notes)
                .map_err(|error| error.hint_for(parse::LAYOUT, hint))
        })
    }

    fn default_algo(&self, targets: &Vec<Board>) -> Algo {
        if targets.len() > 1 {
            Algo::Bfs
        } else {
            Algo::Bidirectional
        }
    }

    fn solve(&self, targets: &Vec<Board>, run: &Run<'_, Algo>) -> Result<Vec<Moves>, Limit> {
        let every_board = |moves: Option<Moves>| moves.expect("every board can be reached");
        if run.algo() != Algo::Bfs || targets.len() == 1 {
            let solve = |&target| run.answer(self.from.solve_with(target, run.options()));
            return run.in_turn(targets.iter(), |target| solve(target).map(every_board));
        }
        // One search of all 40,320 boards serves every target. It never asks for the space's goal.
        let mut search = Search::new(self.from.space(self.from)).limits(run.limits());
        let map = search.distances([self.from]);
        let answers = run.in_turn(targets.iter(), |target| {
            match (map.path_to(target).map(|path| Moves(path.into_parts().1)), map.limit()) {
                (None, Some(limit)) => Err(limit),
                (moves, _) => Ok(every_board(moves)),
            }
        });
        run.count((answers, search.stats()))
    }

    fn write(&self, _: &Vec<Board>, answers: &Vec<Moves>, out: &mut dyn Write) -> io::Result<()> {
        answers.iter().try_for_each(|moves| match self.print {
            Print::Both if moves.is_empty() && !self.rules.wants_empty_line => writeln!(out, "0"),
            Print::Both => writeln!(out, "{}\n{moves}", moves.len()),
            Print::Steps => writeln!(out, "{}", moves.len()),
            Print::Moves => writeln!(out, "{moves}"),
        })
    }

    fn json(&self, _: &Vec<Board>, answers: &Vec<Moves>, json: &mut Json<'_>) -> io::Result<()> {
        answers.iter().try_for_each(|moves| {
            json.field("steps", moves.len())?;
            json.field("moves", moves.to_string())?;
            json.end()
        })
    }

    fn summary(&self, answers: &Vec<Moves>) -> String {
        let moves = counted(answers.iter().map(|moves| moves.len()).sum(), "move");
        if answers.len() == 1 {
            moves
        } else {
            format!("{moves} in all")
        }
    }
}
