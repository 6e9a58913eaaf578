//! The statement and the C++ that go with a test set.

use bfs_cli::{Failure, Package};

use super::{MagicBoard, Print};

pub(super) fn package(problem: &MagicBoard) -> Result<Package, Failure> {
    if problem.print != Print::Both {
        return Err(Failure::new("a package asks for the length and the moves; leave out --print"));
    }
    let start = problem.from.to_string();
    let statement = [
        format!(
            "A board has two rows of four tiles, which are listed clockwise from the top left. \
             It starts as `{start}`. Move `A` swaps the rows, `B` moves the last column to the \
             front, and `C` turns the middle four tiles clockwise by one place. Reach a target \
             in the fewest moves."
        ),
        "One line with the target: the tiles 1 to 8, with spaces between them.".into(),
        "The fewest moves. Unless that is 0, a second line has their letters as one word. Of \
         several shortest sequences, print the alphabetically first."
            .into(),
    ];
    let (input, solution) =
        (include_str!("../../pack/input.hpp"), include_str!("../../pack/solution.hpp"));
    Ok(Package::new("Magic Board", statement, input, solution)
        .setting("START", start.replace(' ', "")))
}
