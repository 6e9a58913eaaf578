//! The statement and the C++ that go with a test set.

use bfs_cli::{Failure, Generate, Package};

use super::{Print, SideJump};

pub(super) fn package(problem: &SideJump) -> Result<Package, Failure> {
    if !matches!(problem.print, Print::Jumps) {
        return Err(Failure::new("a package has no checker for routes; leave out --print"));
    }
    // A size counts segments.
    let points = problem.judge_size() + 1;
    let layout = if problem.rules.as_array {
        "One line with an array that has a value for each point, such as `[0,2,0]`."
    } else {
        "A line with the number of points, then a line with a value for each."
    };
    let statement = [
        "A road has three lanes. A frog starts at its first point in lane 2, and wants to reach \
         the last point in any lane. It can run to the next point if its lane is free there, or \
         jump to any other free lane at the same point. How few jumps will do?"
            .into(),
        format!(
            "{layout} A value is the blocked lane, 1 to 3, or 0 if all are free. The first and \
             the last are 0. There are 2 to {points} points."
        ),
        "The fewest jumps.".into(),
    ];
    let (input, solution) =
        (include_str!("../../pack/input.hpp"), include_str!("../../pack/solution.hpp"));
    Ok(Package::new("Side Jumps", statement, input, solution)
        .setting("IS_ARRAY", problem.rules.as_array)
        .setting("MOST_POINTS", points))
}
