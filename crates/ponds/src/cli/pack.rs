//! The statement and the C++ that go with a test set.

use bfs_cli::{Failure, Package};

use super::{Ponds, Print};
use crate::parse::Drawing;
use crate::Neighbors;

pub(super) fn package(ponds: &Ponds) -> Result<Package, Failure> {
    if ponds.water.is_some() {
        return Err(Failure::new("tests are drawn in the judge's symbols; leave out --water"));
    }
    if !matches!(ponds.print, Print::Count) {
        return Err(Failure::new("a package asks for the number of ponds; leave out --print"));
    }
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
             pond. Count the ponds."
        ),
        format!("{layout} `{wet}` is wet and `{dry}` is dry. Each side has 1 to {side} cells."),
        "The number of ponds.".into(),
    ];
    let (input, solution) =
        (include_str!("../../pack/input.hpp"), include_str!("../../pack/solution.hpp"));
    Ok(Package::new("Ponds", statement, input, solution)
        .setting("IS_ARRAY", layout == array)
        .setting("LONGEST_SIDE", side)
        .setting("WET", wet)
        .setting("DRY", dry)
        .setting("NEIGHBORS", neighbors))
}
