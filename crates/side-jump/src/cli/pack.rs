//! The statement and the C++ that go with a test set.

use bfs_cli::{Generate, Package};

use super::{Print, SideJump};

const BY_HAND: &str = include_str!("../../examples/side_jump_by_hand.cpp");
const ADAPTER: &str = include_str!("../../pack/adapter.hpp");
const INPUT: &str = include_str!("../../pack/input.hpp");
const CHECKER: &str = include_str!("../../pack/checker.hpp");

pub(super) fn package(problem: &SideJump) -> Package {
    let wants_route = matches!(problem.print, Print::Route);
    let output = if wants_route {
        "For any way with the fewest jumps, a line for each jump: its point, counted from 0, the \
         lane that it leaves and the lane that it lands in."
    } else {
        "The fewest jumps."
    };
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
        output.into(),
    ];
    let is_the_lesson = !problem.rules.as_array && !wants_route;
    Package::new("Side Jumps", statement)
        .validator(INPUT)
        .solution(BY_HAND, (!is_the_lesson).then_some(ADAPTER))
        .checker((wants_route).then_some(CHECKER))
        .setting("IS_ARRAY", problem.rules.as_array)
        .setting("WANTS_ROUTE", wants_route)
        .setting("MOST_POINTS", points)
}
