//! The statement and the C++ that go with a test set.

use bfs_cli::Package;

use super::{MagicBoard, Print};
use crate::Board;

const BY_HAND: &str = include_str!("../../examples/magic_board_by_hand.cpp");
const ADAPTER: &str = include_str!("../../pack/adapter.hpp");
const INPUT: &str = include_str!("../../pack/input.hpp");

pub(super) fn package(problem: &MagicBoard) -> Package {
    let tie = "Of several shortest sequences, print the alphabetically first.";
    let output = match problem.print {
        Print::Both => format!(
            "The fewest moves. Unless that is 0, a second line has their letters as one word. {tie}"
        ),
        Print::Steps => "The fewest moves.".into(),
        Print::Moves => format!("A line with the letters of the fewest moves, as one word. {tie}"),
    };
    let start = problem.from.to_string();
    let statement = [
        format!(
            "A board has two rows of four tiles, which are listed clockwise from the top left. \
             It starts as `{start}`. Move `A` swaps the rows, `B` moves the last column to the \
             front, and `C` turns the middle four tiles clockwise by one place. Reach a target \
             in the fewest moves."
        ),
        "One line with the target: the tiles 1 to 8, with spaces between them.".into(),
        output,
    ];
    let is_the_lesson = problem.print == Print::Both && problem.from == Board::START;
    Package::new("Magic Board", statement)
        .validator(INPUT)
        .solution(BY_HAND, (!is_the_lesson).then_some(ADAPTER))
        .setting("WANTS_STEPS", problem.print != Print::Moves)
        .setting("WANTS_MOVES", problem.print != Print::Steps)
        .setting("START", start.replace(' ', ""))
}
