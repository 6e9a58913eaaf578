//! The statement and the C++ that go with a test set.

use bfs_cli::{Failure, Package};

use super::{Ponds, Print};
use crate::parse::Drawing;
use crate::Neighbors;

const BY_HAND: &str = include_str!("../../examples/ponds_by_hand.cpp");
const ADAPTER: &str = include_str!("../../pack/adapter.hpp");
const INPUT: &str = include_str!("../../pack/input.hpp");

pub(super) fn package(ponds: &Ponds) -> Result<Package, Failure> {
    if ponds.water.is_some() {
        return Err(Failure::new("tests are drawn in the judge's symbols; leave out --water"));
    }
    let (print, output) = match ponds.print {
        Print::Count => ("count", "The number of ponds."),
        Print::Sizes => ("sizes", "For each pond in order, a line with the number of its cells."),
        Print::Labels => (
            "labels",
            "For each row, a line with spaces between its cells: 0 for a dry one, and for a wet \
             one the number of its pond.",
        ),
    };
    let side = ponds.rules.longest_side;
    let (neighbors, touch) = match ponds.rules.neighbors {
        Neighbors::Four => (4, "a side"),
        Neighbors::Eight => (8, "a side or a corner"),
    };
    let lines = "A line with the numbers of rows and columns, then a line for each row, unspaced.";
    let array = r#"One line with an array of rows, such as `[["1","0"],["0","0"]]`."#;
    let (wet, dry, layout) = match ponds.rules.drawing {
        Drawing::Water => ("W", ".", lines),
        Drawing::Rooms => (".", "#", lines),
        Drawing::Islands => ("1", "0", array),
    };
    let statement = [
        format!(
            "Each cell of a field is wet or dry. Wet cells that share {touch} belong to the same \
             pond. Find the ponds, which are numbered from 1 in the reading order of their first cells."
        ),
        format!("{layout} `{wet}` is wet and `{dry}` is dry. Each side has 1 to {side} cells."),
        output.into(),
    ];
    let is_the_lesson = (wet, neighbors, print) == ("W", 8, "count");
    Ok(Package::new("Ponds", statement)
        .validator(INPUT)
        .solution(BY_HAND, (!is_the_lesson).then_some(ADAPTER))
        .setting("IS_ARRAY", layout == array)
        .setting("LONGEST_SIDE", side)
        .setting("PRINT", print)
        .setting("WET", wet)
        .setting("DRY", dry)
        .setting("NEIGHBORS", neighbors))
}
