//! The statement and the C++ that go with a test set.

use bfs_cli::{Failure, Package};
use itertools::Itertools;

use super::judge::{Rules, Setting};
use super::print::Print;
use super::EightPuzzle;
use crate::Shape;

const BY_HAND: &str = include_str!("../../examples/eight_puzzle_by_hand.cpp");
const ADAPTER: &str = include_str!("../../pack/adapter.hpp");
const INPUT: &str = include_str!("../../pack/input.hpp");
const CHECKER: &str = include_str!("../../pack/checker.hpp");

pub(super) fn package(puzzle: &EightPuzzle) -> Result<Package, Failure> {
    let Rules { print, shape, setting, must_be_shortest, .. } = puzzle.rules;
    let shape = shape.unwrap_or(Shape { rows: 3, cols: 3 });
    if shape.cells() > 9 {
        return Err(Failure::new(
            "a package's programs write a tile as one digit, so a board may have at most 9 cells",
        ));
    }
    let which = if must_be_shortest { "any shortest solution" } else { "any solution" };
    let output = match print {
        Print::Steps => "the fewest moves".into(),
        Print::Moves => format!(
            "{which}, as one word of the blank's moves `u`, `d`, `l` and `r` (up, down, left, \
             right). The line may be empty if the board is the goal"
        ),
        Print::Boards => {
            return Err(Failure::new(
                "a package has no checker for boards; use --print moves or steps",
            ))
        }
    };
    let (layout, lines) = match setting {
        Setting::Line => {
            ("line", "One line with the tiles row by row, spaced, and `x` for the blank.")
        }
        Setting::Batch => (
            "batch",
            "One board a line, to the end of the input: the tiles row by row, spaced, and `x` for \
             the blank.",
        ),
        Setting::Digits => {
            ("digits", "One line with the tiles row by row, unspaced, and `0` for the blank.")
        }
        Setting::Array => ("array", "One line with an array of rows, and `0` for the blank."),
    };
    let (rows, cols) = (shape.rows, shape.cols);
    let goal = puzzle.goal_for(shape).tiles().iter().join("");
    let statement = [
        format!(
            "A board of {rows} rows and {cols} columns holds numbered tiles and one blank. A move \
             swaps the blank with a tile that shares a side with it. Reach the goal, which reads \
             `{goal}` row by row, where `0` is the blank."
        ),
        lines.into(),
        match setting {
            Setting::Digits => format!("A line with {output}. The goal can always be reached."),
            _ => format!(
                "For each board, a line with {output}. If the goal cannot be reached, print `{}`.",
                print.unsolvable()
            ),
        },
    ];
    let is_the_lesson = (layout, &*goal, print) == ("line", "123456780", Print::Moves);
    Ok(Package::new("Sliding Puzzle", statement)
        .validator(INPUT)
        .solution(BY_HAND, (!is_the_lesson).then_some(ADAPTER))
        .checker((print == Print::Moves).then_some(CHECKER))
        .setting("LAYOUT", layout)
        .setting("ROWS", rows)
        .setting("COLS", cols)
        .setting("GOAL", goal)
        .setting("WANTS_MOVES", print == Print::Moves)
        .setting("MUST_BE_SHORTEST", must_be_shortest)
        .setting("UNSOLVABLE", print.unsolvable()))
}
