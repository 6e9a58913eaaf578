//! A picture as a maze: which of its ink is wall, and where its ends are.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bfs_cli::{counted, Ink};
use bfs_core::{Adjacency, Grid, Pos};
use bfs_input::Notes;
use itertools::Itertools;

use crate::enclosure::flood;
use crate::{Enclosure, Maze, Neighbors, Terrain};

type Drawing = Grid<Option<Ink>>;

/// The maze in `drawing`. An end that is not given is an opening or, failing that, a corner.
pub(super) fn maze(
    drawing: &Drawing,
    from: Option<Pos>,
    to: Option<Pos>,
    notes: &mut Notes,
) -> Maze {
    let (maze, enclosure) = walls(drawing, from, to, notes);
    let enclosure = enclosure.filter(|enclosure| !runs_between_corners(&maze, enclosure));
    let maze = with_ends(maze, enclosure.as_ref(), from, to);
    let (start, goal) = (maze.start, maze.goal);
    let trip = format!("from {},{} to {},{}", start.row, start.col, goal.row, goal.col);
    match (&enclosure, from.and(to)) {
        (Some(_), None) => notes.add(format_args!(
            "the walls have two openings, so the route goes {trip} and stays inside; \
             --from and --to choose other ends"
        )),
        (None, None) => notes.add(format_args!(
            "the route goes {trip}, since an end that is not given is a corner of this picture; \
             --from and --to choose other ends, and --threshold sets which shades are walls"
        )),
        (Some(_), Some(_)) => notes.add("the walls have two openings, and the route may not go round the outside from one to the other"),
        (None, Some(_)) => {}
    }
    maze
}

/// The maze whose walls are those pixels with an ink that `is_wall`.
pub(super) fn drawn_in(drawing: &Drawing, is_wall: impl Fn(Ink) -> bool) -> Maze {
    Maze::new(
        drawing.map(|ink| if ink.is_some_and(&is_wall) { Terrain::Wall } else { Terrain::Open }),
    )
}

fn with_ends(
    maze: Maze,
    enclosure: Option<&Enclosure>,
    from: Option<Pos>,
    to: Option<Pos>,
) -> Maze {
    let Some(enclosure) = enclosure else { return maze.with_marks(from, to) };
    let openings = enclosure.openings();
    let farther = |end: Pos| openings[1 - enclosure.nearer_opening(end)];
    let (start, goal) = (to.map_or(openings[0], farther), from.map_or(openings[1], farther));
    enclosure.confine(maze.between(from.unwrap_or(start), to.unwrap_or(goal)))
}

/// Whether the corners are joined through the enclosure alone, as in a picture of a 0/1 grid.
fn runs_between_corners(maze: &Maze, enclosure: &Enclosure) -> bool {
    if !has_route(maze) {
        return false;
    }
    let mut outside = maze.clone();
    for cell in maze.terrain.cells().filter(|&cell| enclosure.contains(maze.terrain.pos(cell))) {
        outside.terrain[cell] = Terrain::Wall;
    }
    !has_route(&outside)
}

/// All ink is wall, except for marks that were added in another color: a solution, a dot or an
/// arrow. A mark touches no wall of an enclosure, or covers an opening, or bars the way at an end.
fn walls(
    drawing: &Drawing,
    from: Option<Pos>,
    to: Option<Pos>,
    notes: &mut Notes,
) -> (Maze, Option<Enclosure>) {
    let mut maze = drawn_in(drawing, |_| true);
    let inks = commonest_inks(drawing);
    let enclosed =
        |&ink: &Ink| Some((ink, Some(drawn_in(drawing, |other| other == ink).enclosure()?)));
    let main = (inks.len() > 1).then(|| {
        let black = || inks.contains(&Ink::Black).then_some((Ink::Black, None));
        inks.iter().take(3).find_map(enclosed).or_else(black)
    });
    let Some((main, enclosure)) = main.flatten() else {
        let enclosure = maze.enclosure();
        return (maze, enclosure);
    };

    let is_other = |ink: &Option<Ink>| ink.is_some_and(|ink| ink != main);
    let others = || drawing.space(Adjacency::Eight, is_other);
    let mut erased = 0;
    let mut erase = |maze: &mut Maze, cell| {
        maze.terrain[cell] = Terrain::Open;
        erased += 1;
    };
    if let Some(enclosure) = &enclosure {
        let mut is_attached = drawing.filled(false);
        let touching = drawing.cells_where(is_other).filter(|&cell| {
            let mut around = Adjacency::Eight.directions().iter();
            around.any(|&direction| drawing[drawing.step(cell, direction)] == Some(main))
        });
        flood(others(), touching, |cell, _| is_attached[cell] = true);
        let in_an_opening = drawing.cells_where(is_other).filter(|&cell| {
            let is_near =
                |middle: &Pos| middle.manhattan(drawing.pos(cell)) * 3 <= enclosure.opening_width();
            enclosure.openings().iter().any(is_near)
        });
        flood(others(), in_an_opening, |cell, _| is_attached[cell] = false);
        let loose = drawing.cells_where(is_other).filter(|&cell| !is_attached[cell]);
        loose.for_each(|cell| erase(&mut maze, cell));
    }
    let trial = with_ends(maze.clone(), enclosure.as_ref(), from, to);
    if !has_route(&trial) {
        // A mark for an opening may lie in it, or in the first cell behind it.
        let reach = enclosure.as_ref().map_or(0, |enclosure| 2 * enclosure.opening_width());
        let at_an_end = drawing.cells_where(is_other).filter(|&cell| {
            [trial.start, trial.goal].iter().any(|end| end.manhattan(drawing.pos(cell)) <= reach)
        });
        let mut cleared = maze.clone();
        flood(others(), at_an_end, |cell, _| cleared.terrain[cell] = Terrain::Open);
        if has_route(&with_ends(cleared.clone(), enclosure.as_ref(), from, to)) {
            let marks =
                drawing.cells().filter(|&cell| cleared.terrain[cell] != trial.terrain[cell]);
            marks.filter(|&cell| is_other(&drawing[cell])).for_each(|cell| erase(&mut maze, cell));
        }
    }
    if erased > 0 {
        notes.add(format_args!(
            "marks in another color than the walls ({}) do not block; \
             with --threshold, only shades count",
            counted(erased, "pixel")
        ));
    }
    let enclosure = enclosure.or_else(|| maze.enclosure());
    (maze, enclosure)
}

/// The inks that `drawing` uses, the commonest first.
fn commonest_inks(drawing: &Drawing) -> Vec<Ink> {
    let mut counts = BTreeMap::new();
    for (length, &ink) in drawing.iter_rows().flatten().flatten().dedup_with_count() {
        *counts.entry(ink).or_insert(0) += length;
    }
    counts.into_iter().sorted_by_key(|&(_, count)| Reverse(count)).map(|(ink, _)| ink).collect()
}

fn has_route(maze: &Maze) -> bool {
    maze.solve(Neighbors::Four).is_some()
}
