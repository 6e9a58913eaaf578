//! A maze in which a space may be floor. The spaces round it may then be floor too, or just paper.

use bfs_core::{Grid, Pos};
use bfs_input::{Error, Notes, Sketch, Symbols};

use super::enclosure::{Enclosure, Extent};
use super::legend::{End, Legend};
use super::marks::{has_walls_for_corners, Marks, GOALS, STARTS};
use crate::Terrain::{Open, Wall};
use crate::{Maze, Neighbors};

pub(super) fn read(legend: &Legend, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
    let (wall, floor) =
        if text.contains(['#', '.']) || !text.contains('0') { ("#", ".") } else { ("1", "0") };
    let walls = legend.walls.clone().unwrap_or_else(|| Symbols::new(wall));
    let walls = walls.with_marks(legend.symbols().chain(STARTS).chain(GOALS));
    let (mut marks, mut drawn, mut is_bits) = (Marks::new(legend, text), Extent::default(), true);
    let Sketch { cells, doubt } = walls.sketch(text, notes, |cell, pos| {
        drawn.add(pos);
        is_bits &= matches!(cell.text(), "0" | "1");
        let is_known = cell.text() == wall || (cell.text() == floor && legend.has_symbols());
        if marks.see(cell, pos)? || legend.walls.is_some() || is_known {
            return Ok(());
        }
        let error = cell.unexpected(format!("`{wall}`, a space or the mark of an end"));
        Err(error.needing(Error::OTHER_SYMBOLS))
    })?;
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
