//! The command's flags, and what they select.

mod check;
mod detour;
mod draw;
mod generate;
mod judge;
mod pack;
mod print;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use bfs_cli::{counted, name_of, App, Failure, Json, Judge, Problem, Run, Source};
use bfs_core::Limit;
use bfs_input::{Error, Notes};
use clap::ValueEnum;

use self::print::Print;
use crate::model::letters;
use crate::{parse, Algo, Board, Heuristic, Move, Options, Shape, Solver};
use judge::{Rules, JUDGES};

/// The `eight-puzzle` command.
pub fn app() -> App {
    App::of::<EightPuzzle>()
}

#[derive(Clone)]
struct EightPuzzle {
    rules: Rules,
    goal: Option<Goal>,
    /// `None` lets `compare` try them all.
    heuristic: Option<Heuristic>,
}

#[derive(Clone)]
enum Goal {
    Board(Box<Board>),
    /// The tiles in order clockwise from the top left, and the blank where that ends.
    Spiral,
}

#[derive(clap::Args)]
struct Flags {
    /// The estimate for astar, idastar and greedy [default: auto]
    #[arg(long, value_enum)]
    heuristic: Option<Heuristic>,
    /// The board to reach, on one line or with / between rows; or `spiral` [default: in order, the blank last]
    #[arg(long, value_name = "BOARD")]
    goal: Option<String>,
    /// The shape of boards that are given on one line [default: square]
    #[arg(long, value_name = "ROWSxCOLS")]
    shape: Option<Shape>,
}

/// Boards of one shape, at least one.
type Boards = Vec<Board>;
type Solutions = Vec<Option<Vec<Move>>>;

impl Problem for EightPuzzle {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  The tiles row by row, with x, X, 0, _ or * for the blank: in rows, which give the shape, or on one
  line. Several boards go one a line. Any rectangle of 4 to 256 cells with both sides 2 or more.
  A / may separate rows. The first line may be the side, `ROWS COLS`, or the number of boards.
  Comments after # or //, and a number before each board, are skipped.

Example:
  $ echo 1 2 3 x 4 6 7 5 8 | eight-puzzle
  rdr";
    const JUDGES: &'static [Judge<Rules>] = JUDGES;
    const COMPARE_STATES: Option<usize> = Some(3_000_000);

    type Flags = Flags;
    type Rules = Rules;
    type Algo = Algo;
    type Print = Print;
    type Instance = Boards;
    type Answer = Solutions;

    fn new(mut rules: Rules, print: Option<Print>, flags: Flags) -> Result<Self, Failure> {
        rules.print = print.unwrap_or(rules.print);
        let changes_shape = flags.shape.is_some_and(|shape| Some(shape) != rules.shape);
        if changes_shape && rules.goal.is_some() && flags.goal.is_none() {
            return Err(Failure::new(
                "this judge's goal has another shape; add --goal, or leave out --shape",
            ));
        }
        rules.shape = flags.shape.or(rules.shape);
        let goal = match flags.goal.as_deref() {
            None => None,
            Some("spiral") => Some(Goal::Spiral),
            Some(text) => {
                let boards = read(&text.replace('/', "\n"), rules.shape, 1, &mut Notes::new());
                let board = boards.map_err(|error| Failure::new(error.report("--goal")))?[0];
                rules.shape = Some(board.shape());
                Some(Goal::Board(board.into()))
            }
        };
        Ok(Self { rules, goal, heuristic: flags.heuristic })
    }

    fn read(&self, source: &Source) -> Result<Boards, Failure> {
        let boards =
            source.parse_noting(|text, notes| read(text, self.rules.shape, usize::MAX, notes))?;
        if self.heuristic == Some(Heuristic::PatternDb) && boards[0].shape.is_large() {
            return Err(Failure::new(
                "a pattern database needs a board of at most 16 cells; leave out --heuristic",
            ));
        }
        Ok(boards)
    }

    fn default_algo(&self, boards: &Boards) -> Algo {
        match (self.default_search(boards), self.heuristic) {
            (Algo::Idastar, None | Some(Heuristic::Auto | Heuristic::PatternDb)) => Algo::Batches,
            (algo, _) => algo,
        }
    }

    fn default_search(&self, boards: &Boards) -> Algo {
        if boards[0].shape.is_small() {
            Algo::Astar
        } else {
            Algo::Idastar
        }
    }

    fn stand_in(&self, boards: &Boards, algo: Algo) -> Algo {
        match algo {
            Algo::Batches if boards[0].shape.is_large() => Algo::Idastar,
            algo => algo,
        }
    }

    fn finds_shortest(&self, algo: Algo) -> bool {
        !matches!(algo, Algo::Dfs | Algo::Greedy)
    }

    fn variants(&self, boards: &Boards, algo: Algo) -> Vec<(Option<String>, Self)> {
        if matches!(algo, Algo::Bfs | Algo::Bidirectional | Algo::Dfs | Algo::Batches) {
            return vec![(None, self.clone())];
        }
        let is_wanted = |&&each: &&Heuristic| {
            self.heuristic
                .map_or(each != Heuristic::Auto && each.on(boards[0].shape) == each, |only| {
                    each == only
                })
        };
        let variant =
            |&each| (Some(name_of(&each)), Self { heuristic: Some(each), ..self.clone() });
        Heuristic::value_variants().iter().filter(is_wanted).map(variant).collect()
    }

    fn max_states(&self, boards: &Boards, algo: Algo) -> Option<usize> {
        Some(usual_limit(boards[0].shape, algo))
    }

    fn solve(&self, boards: &Boards, run: &Run<'_, Algo>) -> Result<Solutions, Limit> {
        let (shape, heuristic) = (boards[0].shape, self.heuristic.unwrap_or(Heuristic::Auto));
        let solver = Solver::new(self.goal_for(shape));
        let solve = |&board: &Board| {
            let (outcome, stats) =
                solver.solve_among(boards.len(), board, heuristic, options_of(run));
            (outcome.decided(), stats)
        };
        // The state limit is set for one search at a time, if searches can come near it.
        if matches!(run.algo(), Algo::Idastar | Algo::Batches) || shape.is_small() {
            run.in_parallel(boards, || (), |(), board| solve(board))
        } else {
            run.in_turn(boards.iter(), |board| run.count(solve(board)))
        }
    }

    fn write(&self, boards: &Boards, solutions: &Solutions, out: &mut dyn Write) -> io::Result<()> {
        self.rules.print.write(boards, solutions, out)
    }

    fn json(&self, boards: &Boards, solutions: &Solutions, json: &mut Json<'_>) -> io::Result<()> {
        for (board, moves) in boards.iter().zip(solutions) {
            json.field("steps", moves.as_ref().map(Vec::len))?;
            json.field("moves", moves.as_deref().map(letters))?;
            if self.rules.print == Print::Boards {
                json.list(
                    "boards",
                    moves.as_deref().map(|moves| board.along(moves).map(Board::tiles)),
                )?;
            }
            json.end()?;
        }
        Ok(())
    }

    fn summary(&self, solutions: &Solutions) -> String {
        let moves = counted(solutions.iter().flatten().map(Vec::len).sum(), "move");
        match solutions[..] {
            [None] => "unsolvable".into(),
            [Some(_)] => moves,
            _ => {
                format!("{moves} for {} of {}", solutions.iter().flatten().count(), solutions.len())
            }
        }
    }
}

impl EightPuzzle {
    fn goal_for(&self, shape: Shape) -> Board {
        match &self.goal {
            None => self.rules.goal_for(shape),
            Some(Goal::Board(board)) => **board,
            Some(Goal::Spiral) => spiral(shape),
        }
    }
}

/// The limit without `--max-states`. It keeps a search under 2 GiB, where a board takes 19 bytes or,
/// if it is large, 259. IDA* uses no memory to speak of, so its limit is one of time.
fn usual_limit(shape: Shape, algo: Algo) -> usize {
    match (algo, shape.is_large()) {
        (Algo::Idastar | Algo::Batches, false) => 1_000_000_000,
        (Algo::Idastar | Algo::Batches, true) => 1_000_000_000 / shape.cells(),
        (Algo::Dfs, false) => 5_000_000,
        (Algo::Dfs, true) => 2_000_000,
        (_, false) => 20_000_000,
        (_, true) => 4_000_000,
    }
}

/// For IDA*, `--max-states` counts expansions.
fn options_of<'a>(run: &Run<'_, Algo>) -> Options<'a> {
    match run.algo() {
        Algo::Idastar | Algo::Batches => run.timed_options(),
        _ => run.options(),
    }
}

fn read(text: &str, shape: Option<Shape>, most: usize, notes: &mut Notes) -> Result<Boards, Error> {
    let hint =
        "write each row on its own line, or for a board that is not square use --shape ROWSxCOLS";
    let goal =
        "if the second board is the goal, take it out and give it as --goal '1 2 3/8 x 4/7 6 5'";
    parse::boards(text, shape, most, notes)
        .map_err(|error| error.hint_for(parse::SHAPE, hint).hint_for(parse::GOAL, goal))
}

fn spiral(shape: Shape) -> Board {
    let (rows, cols) = (shape.rows(), shape.cols());
    // Ring by ring from the outside. In a ring, the top and the right side come first.
    let order = |&place: &usize| {
        let (row, col) = (place / cols, place % cols);
        let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        let is_outward = row == ring || col == cols - 1 - ring;
        (ring, if is_outward { row + col } else { 2 * (rows + cols) - row - col })
    };
    let mut places = Vec::from_iter(0..rows * cols);
    places.sort_by_key(order);
    let mut tiles = vec![0; places.len()];
    for (&place, tile) in places[..places.len() - 1].iter().zip(1..=u8::MAX) {
        tiles[place] = tile;
    }
    Board::new(shape, &tiles).expect("each tile is there once")
}
