//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_input::{Judge, Notes};

use crate::format::Print;
use crate::{parse, Algo, Board, Heuristic, Options, Shape, Solver};

/// One judge's form of the problem. The default is that of `acwing-179`, for boards of any shape.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) print: Print,
    pub(crate) shape: Option<Shape>,
    /// The goal's tiles, if they are not simply in order.
    pub(crate) goal: Option<&'static [u8]>,
    // Only the command, which generates and checks, reads these two.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) setting: Setting,
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) must_be_shortest: bool,
}

/// How a judge writes its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// One board on a line, spaced, with `x`.
    Line,
    /// Several such lines.
    Batch,
    /// Unspaced, with 0, and always solvable.
    Digits,
    /// An array of rows, with 0.
    Array,
}

const ANY: Rules = Rules {
    print: Print::Moves,
    shape: None,
    goal: None,
    setting: Setting::Line,
    must_be_shortest: true,
};
const MOVES: Rules = Rules { shape: Some(Shape { rows: 3, cols: 3 }), ..ANY };
const STEPS: Rules = Rules { print: Print::Steps, ..MOVES };
const BATCH: Rules = Rules { setting: Setting::Batch, must_be_shortest: false, ..MOVES };
const SPIRAL: Rules =
    Rules { goal: Some(&[1, 2, 3, 8, 0, 4, 7, 6, 5]), setting: Setting::Digits, ..STEPS };
const ARRAY: Rules =
    Rules { shape: Some(Shape { rows: 2, cols: 3 }), setting: Setting::Array, ..STEPS };

impl Default for Rules {
    fn default() -> Self {
        ANY
    }
}

/// The judges that `--as` knows. A bundle's program is the file in `bundle/` that is named after
/// the constant of its rules.
pub const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-179", "八数码: the moves", MOVES),
    Judge::new("acwing-845", "八数码: the number of moves", STEPS),
    Judge::new(
        "poj-1077",
        "Eight: any solution, shortest or not",
        Rules { must_be_shortest: false, ..MOVES },
    )
    .without_rust(),
    Judge::new("hdu-1043", "Eight: several boards; any solution, shortest or not", BATCH)
        .without_rust(),
    Judge::new("luogu-p1379", "八数码难题: the number of moves to 123804765", SPIRAL),
    Judge::new("leetcode-773", "Sliding Puzzle: 2x3, the number of moves", ARRAY),
];

impl Rules {
    pub(crate) fn goal_for(self, shape: Shape) -> Board {
        self.goal.and_then(|tiles| Board::new(shape, tiles)).unwrap_or(shape.solved())
    }
}

/// Writes what a judge with these `rules` expects for `input`.
///
/// Of several shortest solutions it writes the first in the order of [`Move::ALL`](crate::Move::ALL),
/// which is the one that IDA* finds.
///
/// # Errors
/// A [`bfs_input::Error`], or that of `out`.
pub fn answer(
    input: &str,
    rules: Rules,
    out: impl Write,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let boards = parse::boards(input, rules.shape, usize::MAX, &mut Notes::new())?;
    let solver = Solver::new(rules.goal_for(boards[0].shape));
    let solve = |&board: &Board| {
        let options = Options::new().algo(Algo::Idastar);
        let report = solver.solve_among(boards.len(), board, Heuristic::Auto, options);
        report.into_outcome().found().map(|solution| solution.moves)
    };
    let answers: Vec<_> = boards.iter().map(solve).collect();
    Ok(rules.print.write(&boards, &answers, out)?)
}
