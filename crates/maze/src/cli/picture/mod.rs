//! A picture as a maze, unless its readings disagree.

mod colors;
mod reading;

use bfs_cli::{counted, Failure, Scan, Source};
use bfs_core::Pos;
use itertools::iproduct;

use crate::parse::ends::{place, Ends};
use crate::Terrain::{Open, Wall};
use crate::{Maze, Neighbors};
use reading::{Reading, FLAGS, MARKS, OPENINGS};

/// How many pixels the pale edge of a wall may push a route aside.
const LEEWAY: isize = 3;

/// The maze in `picture`. It is read twice, with and without the faint pixels, and must be the
/// same maze both times.
pub(super) fn maze(picture: &Scan, given: Ends, source: &Source) -> Result<Maze, Failure> {
    let usual = Reading::of(picture, picture.usual, given);
    let loose = (picture.loose > picture.usual).then(|| Reading::of(picture, picture.loose, given));
    if let Some(loose) = loose.filter(|loose| !agree(&usual, loose)) {
        let [with, without] = [picture.loose, picture.usual].map(|limit| picture.flag(limit));
        let [more, less] = [&loose, &usual].map(outcome);
        return Err(Failure::new(format!(
            "the answer depends on whether the faint pixels are walls, as thin lines in a scaled \
             picture are; if they are, {with} finds {more}; if not, {without} finds {less}"
        )));
    }
    let Reading { maze, ends, has_wall } = &usual;
    let and_invert = if picture.is_negative { "" } else { ", and --invert if the floor is dark" };
    let how = ends.clone().map_err(|found| {
        let is_closed = found.contains("no opening");
        let or_crop = if is_closed { "; or crop off any axes that close the openings" } else { "" };
        Failure::new(format!(
            "expected two colored dots or two openings for the ends, found {found}; give --from \
             and --to as ROW,COL in pixels, on the floor and beside any letter{and_invert}{or_crop}"
        ))
    })?;
    // The dark pixels may be the floor if they are many, or an end is unlike the margin.
    let [dark, light] = [Wall, Open].map(|kind| maze.terrain.cells_where(|&at| at == kind).count());
    let [margin, own] = [Pos::new(0, 0), maze.start].map(|pos| picture.tints[pos]);
    let is_painted = (0..2).any(|part| own[part].abs_diff(margin[part]) > 64);
    let is_on_dot = is_painted && maze.terrain[maze.start] == Open;
    let is_shut = || maze.solve(Neighbors::Four).is_none();
    let is_doubtful = match how {
        MARKS => dark > 2 * light || (2 * dark > light && (!has_wall || is_shut())),
        FLAGS => !picture.is_parted && (is_on_dot || dark > 2 * light) && is_shut(),
        _ => how == OPENINGS && (is_painted || 2 * dark > 3 * light) && is_shut(),
    };
    let (start, goal) = (place(maze.start), place(maze.goal));
    if is_doubtful && !picture.is_negative {
        let shade = if is_shut() { format!(" {}", picture.flag(picture.usual)) } else { "".into() };
        return Err(Failure::new(format!(
            "the answer depends on which pixels are walls; if the lighter ones, give --invert; \
             if the darker ones, --from {start} --to {goal}{shade} finds {}",
            outcome(&usual)
        )));
    }
    let color = |end: Pos| picture.tints[end][0].abs().max(picture.tints[end][1].abs());
    let is_blurred = |end| picture.is_noisy && color(end) > 64 && is_shut();
    let is_stuck = |end| color(end) > 16 && (maze.terrain[end] == Wall || is_blurred(end));
    if is_stuck(maze.start) || is_stuck(maze.goal) {
        let doubt = "a color shuts an end in; if it is a wall, there is no route; if a mark";
        return Err(Failure::new(format!(
            "{doubt}, give --from and --to on the floor beside it; \
             if the floor, give --invert"
        )));
    } else if given.both().is_none() {
        source.note(format_args!("the route goes from {start} to {goal}, by the picture's {how}"));
    }
    Ok(usual.maze)
}

/// Whether `loose`, which has more walls, has the same ends and a route close to the `usual` one.
fn agree(usual: &Reading, loose: &Reading) -> bool {
    let (Maze { start, goal, .. }, terrain) = (&usual.maze, &loose.maze.terrain);
    let moved = start.manhattan(loose.maze.start).max(goal.manhattan(loose.maze.goal));
    if usual.ends.is_err() || usual.ends != loose.ends || moved > 2 * LEEWAY as usize {
        return usual.ends.is_err() && loose.ends.is_err();
    }
    let Some(route) = usual.maze.solve(Neighbors::Four) else { return true };
    let mut lane = terrain.filled(Wall);
    for (pos, down, right) in iproduct!(route.positions(), -LEEWAY..=LEEWAY, -LEEWAY..=LEEWAY) {
        let Some(cell) = pos.offset(down, right).and_then(|pos| lane.cell(pos)) else { continue };
        // An end that the faint pixels have covered is dug out.
        if lane[cell] == Wall {
            let is_buried = (pos == *start || pos == *goal) && terrain[pos] == Wall;
            lane[cell] = if is_buried { Open } else { terrain[cell] };
        }
    }
    Maze::new(lane).between(*start, *goal).solve(Neighbors::Four).is_some()
}

fn outcome(reading: &Reading) -> String {
    match (&reading.ends, reading.maze.solve(Neighbors::Four)) {
        (Err(found), _) => found.clone(),
        (Ok(_), None) => "no route".into(),
        (Ok(_), Some(route)) => format!("a route of {}", counted(route.moves().len(), "step")),
    }
}
