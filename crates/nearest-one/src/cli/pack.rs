//! The statement and the C++ that go with a test set.

use bfs_cli::{Failure, Package};

use super::print::Print;
use super::NearestOne;
use crate::parse::Setting;

const BY_HAND: &str = include_str!("../../examples/nearest_one_by_hand.cpp");
const ADAPTER: &str = include_str!("../../pack/adapter.hpp");
const INPUT: &str = include_str!("../../pack/input.hpp");
const CHECKER: &str = include_str!("../../pack/checker.hpp");

pub(super) fn package(NearestOne { rules, ones, .. }: &NearestOne) -> Result<Package, Failure> {
    if ones.is_some() {
        return Err(Failure::new("tests are written in 0 and 1; leave out --ones"));
    }
    let output = match rules.print {
        Print::Distances => "For each row, a line with its distances and spaces between them.",
        Print::Array => {
            "The distances as an array of rows with no spaces, such as `[[0,1],[1,2]]`."
        }
        Print::Sources => {
            "For each row, a line with spaces between its cells. For each cell, print where any \
             of the nearest is, as `row,column` counted from 0."
        }
    };
    let lines = "a line with the numbers of rows and columns, then a line for each row, unspaced";
    let (side, cells) = (rules.longest_side, rules.longest_side.pow(2));
    // An array may have any shape, so long as its cells are few enough.
    let (source, side, layout) = match rules.setting {
        Setting::Single => ("1", side, format!("The matrix is {lines}.")),
        Setting::Batch => (
            "1",
            side,
            format!("A line with the number of matrices, which follow with an empty line between two. Each is {lines}."),
        ),
        Setting::Zeros => ("0", cells, "One line with an array of rows, such as `[[0,1],[1,1]]`.".into()),
    };
    let statement = [
        format!(
            "For each cell of a matrix of 0 and 1, find the nearest `{source}`. \
             The distance between two cells is the difference of their rows plus that of their \
             columns."
        ),
        format!(
            "{layout} A matrix has sides of 1 to {side}, at most {cells} cells, and at least one \
             `{source}`."
        ),
        output.into(),
    ];
    let is_the_lesson = rules.setting == Setting::Single && rules.print == Print::Distances;
    Ok(Package::new("Nearest Cell", statement)
        .validator(INPUT)
        .solution(BY_HAND, (!is_the_lesson).then_some(ADAPTER))
        .checker((rules.print == Print::Sources).then_some(CHECKER))
        .setting("IS_BATCH", rules.setting == Setting::Batch)
        .setting("READS_ARRAY", rules.setting == Setting::Zeros)
        .setting("PRINTS_ARRAY", rules.print == Print::Array)
        .setting("PRINTS_SOURCES", rules.print == Print::Sources)
        .setting("SOURCE", source)
        .setting("LONGEST_SIDE", side)
        .setting("MOST_CELLS", cells))
}
