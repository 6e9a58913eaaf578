//! A maze in which a space may be floor. The spaces round it may then be floor too, or just paper.

use bfs_core::{Grid, Pos};
use bfs_input::{Error, Notes, Sketch, Span, Symbols};

use super::edge::has_walls_for_corners;
use super::enclosure::{Enclosure, Extent};
use super::legend::{End, Legend};
use super::marks::{Marks, GOALS, STARTS};
use crate::Terrain::{Open, Wall};
use crate::{Maze, Neighbors};

/// Reads a drawing, unless each `_` in it may be both a cell and the wall below that cell, which no
/// grid can say. That style shows where one stands on another, or where they bar every route.
pub(super) fn read(legend: &Legend, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
    let maze = read_cells(legend, text, notes);
    let is_named = |c| legend.walls.as_ref().is_some_and(|walls| walls.contains(c));
    if !(is_named('_') && is_named('|') && text.contains('_')) {
        return maze;
    }
    let mut pairs = text.lines().zip(text.lines().skip(1));
    if pairs.any(|(above, below)| above.chars().zip(below.chars()).any(|two| two == ('_', '_')))
        || maze.as_ref().is_ok_and(|maze| maze.solve(Neighbors::Four).is_none())
    {
        let whole = Span::new(text)?;
        let first = whole.chars().find(|c| c.text() == "_").unwrap_or(whole);
        let found = "`_`, which may be a cell with a wall below it; that style cannot be read";
        return Err(first.error("walls that fill their cells", found).with_hint(
            "redraw the maze with its walls in rows of their own, and `-` in place of `_`",
        ));
    }
    maze
}

fn read_cells(legend: &Legend, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
    let (wall, floor) =
        if text.contains(['#', '.']) || !text.contains('0') { ("#", ".") } else { ("1", "0") };
    let walls = legend.walls.clone().unwrap_or_else(|| Symbols::new(wall));
    let walls = walls.with_marks(legend.symbols().chain(STARTS).chain(GOALS));
    let (mut marks, mut drawn, mut is_bits) = (Marks::new(legend, text), Extent::default(), true);
    let mut symbols = 0;
    let Sketch { cells, doubt } = walls.sketch(text, notes, |cell, pos| {
        drawn.add(pos);
        symbols += 1;
        is_bits &= matches!(cell.text(), "0" | "1");
        let is_known = cell.text() == wall || (cell.text() == floor && legend.has_symbols());
        if marks.see(cell, pos)? || legend.walls.is_some() || is_known {
            return Ok(());
        }
        let error = cell.unexpected(format!("`{wall}`, a space or the mark of an end"));
        Err(error.needing(Error::OTHER_SYMBOLS))
    })?;
    marks.has_spaces = symbols < cells.rows() * cells.cols() && !walls.contains(' ');
    let terrain = cells.map(|&is_wall| if is_wall { Wall } else { Open }).with_border(Wall);
    let doubt = match doubt {
        None if is_bits => return marks.or_corners(Maze::new(terrain)),
        None => return marks.or_openings(terrain),
        Some(doubt) => doubt,
    };

    let rows = drawn.rows.clone().map(|row| terrain.row(row)[drawn.cols.clone()].to_vec());
    let core = Grid::from_rows(rows, Wall).map_err(|_| doubt.clone())?;
    let (is_framed, origin) = (has_walls_for_corners(&core), drawn.corners()[0]);
    let has_margin = (core.rows(), core.cols()) != (terrain.rows(), terrain.cols());
    if is_framed && !has_margin {
        return marks.or_openings(terrain);
    }
    // A place that is given in numbers may or may not count the indentation.
    let is_counted = |end| matches!(end, Some(End::At(_)));
    if origin != Pos::new(0, 0) && (is_counted(legend.start) || is_counted(legend.goal)) {
        return Err(doubt);
    }

    let (with_margin, wall) = (marks.or_openings(terrain), Enclosure::in_text(&core));
    marks.origin = origin;
    let mut bare = marks.or_openings(core)?;
    if let Some(wall) = &wall {
        bare = wall.confine(bare);
    }
    if wall.as_ref().is_some_and(Enclosure::is_beyond_doubt) {
        return Ok(bare);
    }
    let steps = |maze: &Maze| {
        [Neighbors::Four, Neighbors::Eight]
            .map(|to| maze.solve(to).map(|route| route.moves().len()))
    };
    match with_margin {
        Ok(maze) if steps(&maze) == steps(&bare) => {
            Ok(if is_framed && wall.is_some() { bare } else { maze })
        }
        _ => Err(doubt),
    }
}
