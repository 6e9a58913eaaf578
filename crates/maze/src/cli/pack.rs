//! The statement and the C++ that go with a test set.

use bfs_cli::{Failure, Generate, Package};

use super::judge::Setting;
use super::print::Print;
use super::Mazes;
use crate::Neighbors;

const BY_HAND: &str = include_str!("../../examples/maze_by_hand.cpp");
const ADAPTER: &str = include_str!("../../pack/adapter.hpp");
const INPUT: &str = include_str!("../../pack/input.hpp");
const CHECKER: &str = include_str!("../../pack/checker.hpp");

pub(super) fn package(mazes: &Mazes) -> Result<Package, Failure> {
    let Mazes { setting, print, flags, .. } = mazes;
    if flags.queries.is_some() || flags.legend().has_symbols() || flags.positions() != (None, None)
    {
        return Err(Failure::new(
            "a test has the judge's own walls and ends; leave out --from, --to, --wall and --queries",
        ));
    }
    let (neighbors, touch) = match mazes.neighbors {
        Neighbors::Four => (4, "a side"),
        Neighbors::Eight => (8, "a side or a corner"),
        Neighbors::Octile => {
            return Err(Failure::new("a package counts whole steps; use --neighbors 4 or 8"))
        }
    };
    let side = mazes.judge_size();
    let (layout, lines) = match setting {
        Setting::Square => ("square", "A line with the side of a square maze, then its rows"),
        Setting::Rectangle => {
            ("rectangle", "A line with the numbers of rows and columns, then the rows")
        }
        Setting::FiveByFive => ("bare", "Five rows of five cells"),
        Setting::Drawn => ("drawn", "A line with the numbers of rows and columns, then the rows"),
        Setting::Array => {
            ("array", "One line with a square array of rows, such as `[[0,1],[0,0]]`")
        }
    };
    let digits = "`0` is open and `1` is a wall. The start is at the top left and the goal at the bottom right";
    let cells = match setting {
        Setting::Drawn => {
            ", unspaced. `.` is open, `#` is a wall, `A` is the start and `B` the goal".into()
        }
        Setting::Array => format!(". {digits}; either may be a wall"),
        _ => format!(", with spaces between the cells. {digits}. There is always a route"),
    };
    let letters = "its steps as one word of `U`, `D`, `L` and `R` (up, down, left, right)";
    let places =
        "The cells of any shortest route from start to goal, one a line, counted from 0, as";
    let (form, output) = match print {
        Print::Path => ("path", format!("{places} `row column`")),
        Print::Tuples => ("tuples", format!("{places} `(row, column)`")),
        Print::Steps => ("steps", "The number of steps in a shortest route".into()),
        Print::Cells => ("cells", "The number of cells on a shortest route, with both ends".into()),
        Print::Moves => ("moves", format!("For any shortest route, {letters}")),
        Print::Verdict => (
            "verdict",
            format!("Three lines: `YES`, the length of any shortest route, and {letters}"),
        ),
    };
    let statement = [
        format!(
            "Find a shortest route through a maze. A step goes from an open cell to an open cell \
             that shares {touch} with it."
        ),
        format!("{lines}{cells}. No side has more than {side} cells."),
        match setting {
            Setting::Drawn | Setting::Array => {
                format!("{output}. If there is no route, print only `{}`.", print.no_route())
            }
            _ => format!("{output}."),
        },
    ];
    let is_the_lesson = (layout, neighbors, form) == ("square", 4, "path");
    Ok(Package::new("Maze", statement)
        .validator(INPUT)
        .solution(BY_HAND, (!is_the_lesson).then_some(ADAPTER))
        .checker((!matches!(print, Print::Steps | Print::Cells)).then_some(CHECKER))
        .setting("LAYOUT", layout)
        .setting("LONGEST_SIDE", side)
        .setting("NEIGHBORS", neighbors)
        .setting("PRINT", form)
        .setting("NO_ROUTE", print.no_route()))
}
