//! The problem as online judges set it.

use bfs_cli::{Calling, Judge, Parameter};

use super::print::Print;
use crate::{Board, Shape};

/// One judge's form of the problem. The default is that of `acwing-179`, for boards of any shape.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) print: Print,
    pub(super) shape: Option<Shape>,
    /// The goal's tiles, if they are not simply in order.
    pub(super) goal: Option<&'static [u8]>,
    pub(super) setting: Setting,
    pub(super) must_be_shortest: bool,
}

/// How a judge writes its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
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

/// The judges that `--as` knows.
pub(super) const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-179", "八数码: the moves", MOVES),
    Judge::new("acwing-845", "八数码: the number of moves", STEPS),
    Judge::new(
        "poj-1077",
        "Eight: any solution, shortest or not",
        Rules { must_be_shortest: false, ..MOVES },
    ),
    Judge::new("hdu-1043", "Eight: several boards; any solution, shortest or not", BATCH),
    Judge::new("luogu-p1379", "八数码难题: the number of moves to 123804765", SPIRAL),
    Judge::new("leetcode-773", "Sliding Puzzle: 2x3, the number of moves", ARRAY)
        .called_by(Calling::solution("slidingPuzzle", Parameter::RowsOfNumbers)),
];

impl Rules {
    pub(super) fn goal_for(self, shape: Shape) -> Board {
        self.goal.and_then(|tiles| Board::new(shape, tiles)).unwrap_or(shape.solved())
    }
}
