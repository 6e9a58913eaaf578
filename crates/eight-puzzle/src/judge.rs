//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_core::Limits;
use bfs_input::Judge;

use crate::format::Print;
use crate::heuristic::Estimates;
use crate::{parse, search, Algo, Board, Shape};

/// One judge's form of the problem. The default is that of `acwing-179`, for boards of any shape.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) print: Print,
    pub(crate) shape: Option<Shape>,
    /// The goal's tiles, if they are not simply in order.
    pub(crate) goal: Option<&'static [u8]>,
    pub(crate) setting: Setting,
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

impl Default for Rules {
    fn default() -> Self {
        ANY
    }
}

/// The judges that `--as` knows.
pub const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-179", "八数码: the moves", MOVES),
    Judge::new("acwing-845", "八数码: the number of moves", STEPS),
    Judge::new(
        "poj-1077",
        "Eight: any solution, shortest or not",
        Rules { must_be_shortest: false, ..MOVES },
    ),
    Judge::new(
        "hdu-1043",
        "Eight: several boards; any solution, shortest or not",
        Rules { setting: Setting::Batch, must_be_shortest: false, ..MOVES },
    ),
    Judge::new(
        "luogu-p1379",
        "八数码难题: the number of moves to 123804765",
        Rules { goal: Some(&[1, 2, 3, 8, 0, 4, 7, 6, 5]), setting: Setting::Digits, ..STEPS },
    ),
    Judge::new(
        "leetcode-773",
        "Sliding Puzzle: 2x3, the number of moves",
        Rules { shape: Some(Shape { rows: 2, cols: 3 }), setting: Setting::Array, ..STEPS },
    ),
];

impl Rules {
    pub(crate) fn goal_for(self, shape: Shape) -> Board {
        self.goal.and_then(|tiles| Board::new(shape, tiles)).unwrap_or(shape.solved())
    }
}

/// Writes what a judge with these `rules` expects for `input`.
///
/// No judge sets more than 9 cells, so this does without the pattern databases, and a bundle is
/// the shorter for it. For hard fifteen puzzles, use a [`Solver`](crate::Solver).
///
/// # Errors
/// A [`bfs_input::Error`], or that of `out`.
pub fn answer(
    input: &str,
    rules: Rules,
    out: impl Write,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let boards = parse::boards(input, rules.shape, usize::MAX)?;
    let goal = rules.goal_for(boards[0].shape);
    let estimates = Estimates::new(goal);
    let solve = |board: Board| {
        let estimate = |&tiles: &_| estimates.linear_conflict(tiles);
        search([board, goal], Algo::Idastar, estimate, Limits::NONE, |_| ()).0.found()
    };
    let answers: Vec<_> =
        boards.iter().map(|&board| board.can_reach(goal).then(|| solve(board))?).collect();
    Ok(rules.print.write(&boards, &answers, out)?)
}
