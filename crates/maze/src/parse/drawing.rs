//! A maze that is drawn. It may have an outer wall, and spaces round it may be floor or just paper.

use bfs_core::{Grid, Pos};
use bfs_input::{Error, Notes, Sketch, Span, Symbols};

use super::enclosure::Enclosure;
use super::ends::openings_of;
use super::legend::{End, Legend};
use super::marks::{Marks, GOALS, STARTS};
use super::pieces::Extent;
use crate::Terrain::{self, Open, Wall};
use crate::{Maze, Neighbors};

/// Reads a drawing in any symbols, in which a space may be floor.
pub(super) fn read(legend: &Legend, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
    let (wall, floor) =
        if text.contains(['#', '.']) || !text.contains('0') { ("#", ".") } else { ("1", "0") };
    let walls = legend.walls.clone().unwrap_or_else(|| Symbols::new(wall));
    let walls = walls.with_marks(legend.symbols().chain(STARTS).chain(GOALS));
    if walls.contains('_') && walls.contains('|') {
        expect_no_underlined_cells(Span::new(text)?)?;
    }
    if walls.contains('▀') || walls.contains('▄') {
        expect_no_half_blocks(Span::new(text)?)?;
    }
    let (mut marks, mut drawn, mut symbols, mut is_bits) =
        (Marks::new(legend, text), None, 0, true);
    let Sketch { cells, doubt } = walls.sketch(text, notes, &mut |cell, pos| {
        drawn.get_or_insert(Extent::at(pos)).add(pos);
        symbols += 1;
        is_bits &= matches!(cell.text(), "0" | "1");
        let is_known = cell.text() == wall || (cell.text() == floor && legend.has_symbols());
        if marks.see(cell, pos)? || legend.walls.is_some() || is_known {
            return Ok(());
        }
        let error = cell.unexpected(format!("`{wall}`, a space or the mark of an end"));
        Err(error.needing(Error::OTHER_SYMBOLS))
    })?;
    let has_spaces = symbols < cells.rows() * cells.cols() && !walls.contains(' ');
    let terrain = cells.map(|&is_wall| if is_wall { Wall } else { Open });
    if is_bits && !has_spaces {
        return marks.put_on(Maze::new(terrain));
    }
    let Some(drawn) = drawn.filter(|_| has_spaces) else {
        return Ok(with_ends(&marks, terrain, None)?.0);
    };
    let (maze, wall) = with_ends(&marks, terrain, Some(drawn))?;
    let wall = wall.filter(|wall| wall.is_clear || wall.doors.len() == 2);
    let is_clear = wall.iter().any(|wall| wall.is_clear);
    let confined = wall.map_or_else(|| maze.clone(), |wall| wall.confine(maze.clone()));
    let Some(doubt) = doubt else { return Ok(if is_clear { confined } else { maze }) };

    // A place that is given in numbers may or may not count the indentation.
    let is_counted = [legend.start, legend.goal].iter().any(|end| matches!(end, Some(End::At(_))));
    let steps = |maze: &Maze| {
        [Neighbors::Four, Neighbors::Eight].map(|to| Some(maze.solve(to)?.moves().len()))
    };
    // The caller knows what to say of an end that is nowhere in the text.
    let is_lost = [maze.start, maze.goal].iter().any(|&end| maze.terrain.cell(end).is_none());
    let is_framed = drawn.corners().iter().all(|&corner| maze.terrain[corner] == Wall);
    match cropped(&confined, drawn) {
        _ if is_counted && drawn.first != Pos::new(0, 0) => Err(doubt),
        None if is_lost => Ok(maze),
        Some(bare) if is_clear || bare == maze => Ok(bare),
        Some(bare) if steps(&bare) != steps(&maze) => Err(doubt),
        Some(bare) => Ok(if is_framed { bare } else { maze }),
        None => Err(doubt),
    }
}

/// The maze of `terrain`, and its outer wall if that may matter. An end that is neither given nor
/// marked is a corner or an opening. If spaces are floor, `drawn` holds all other symbols.
pub(super) fn with_ends(
    marks: &Marks<'_>,
    terrain: Grid<Terrain>,
    drawn: Option<Extent>,
) -> Result<(Maze, Option<Enclosure>), Error> {
    let whole = Maze::new(terrain);
    let (has_spaces, drawn) =
        (drawn.is_some(), drawn.unwrap_or(Extent { first: whole.start, last: whole.goal }));
    marks.expect_no_other_mark(has_spaces)?;
    let (ends, maze) = (marks.ends()?, marks.put_on(whole)?);
    if ends.both().is_some() && !has_spaces {
        return Ok((maze, None));
    }
    // An outer wall may be drawn without its corners.
    let mut mended = maze.terrain.clone();
    let open = drawn.corners().map(|corner| std::mem::replace(&mut mended[corner], Wall) == Open);
    let rounded = (open == [true; 4]).then(|| Enclosure::in_text(&mended)).flatten();
    let is_rounded = rounded.iter().any(|wall| wall.is_clear);
    let wall = if is_rounded { rounded } else { Enclosure::in_text(&maze.terrain) };
    let is_walled = wall.iter().any(|wall| wall.is_clear || open == [false; 4]);
    // A way round the outside counts if it is drawn as floor.
    let is_paper =
        has_spaces || is_rounded || (wall.is_some() && maze.solve(Neighbors::Four).is_none());
    let may_be_outer = |wall: &&Enclosure| {
        let (floor, (rows, cols)) = (wall.inside.cells_where(|&is| is).count(), drawn.sides());
        is_walled || (is_paper && wall.doors.len() == 2 && 3 * floor >= rows * cols)
    };
    let doubted = wall.as_ref().filter(may_be_outer);
    let has_labels = has_spaces && !marks.others.is_empty();
    let (start, goal) = (ends.both())
        .or_else(|| ends.or_corners(&maze, doubted).filter(|_| !has_labels && !is_rounded))
        .or_else(|| ends.or_doors(&doubted.filter(|_| is_walled && is_paper)?.doors))
        .ok_or_else(|| marks.no_ends(&openings_of(wall.as_ref())))?;
    Ok((Maze { start, goal, ..maze }, wall))
}

/// The part of `maze` that lies in `drawn`, if both its ends do.
fn cropped(maze: &Maze, drawn: Extent) -> Option<Maze> {
    let Extent { first: Pos { row: top, col: left }, last } = drawn;
    let rows = (top..=last.row).map(|row| maze.terrain.row(row)[left..=last.col].to_vec());
    let bare = Maze::new(Grid::from_rows(rows, Wall).ok()?);
    let moved = |pos| drawn.contains(pos).then(|| Pos::new(pos.row - top, pos.col - left));
    let other_goals = maze.goals().skip(1).filter_map(|pos| bare.terrain.cell(moved(pos)?));
    let (start, goal) = (moved(maze.start)?, moved(maze.goal)?);
    Some(Maze { other_goals: other_goals.collect(), ..bare.between(start, goal) })
}

/// In one style, each `_` is both a cell and the wall below that cell, which no grid can say.
fn expect_no_underlined_cells(whole: Span<'_>) -> Result<(), Error> {
    let mut rows = Vec::from_iter(whole.lines().filter(|line| line.text().contains('|')));
    rows.pop();
    let Some(row) = rows.iter().find(|row| row.text().contains('_')) else { return Ok(()) };
    let found = "`_`, which may be a cell with a wall below it; that style cannot be read";
    let hint = "redraw the maze with its walls in rows of their own, and `-` in place of `_`";
    Err(row.error("walls that fill their cells", found).with_hint(hint))
}

/// In another, each line is two rows, and half a block is a wall above or below some floor.
fn expect_no_half_blocks(whole: Span<'_>) -> Result<(), Error> {
    let Some(half) = whole.chars().find(|it| ["▀", "▄"].contains(&it.text())) else {
        return Ok(());
    };
    let found = "half a block, which may be a wall and some floor; that style cannot be read";
    let hint =
        "redraw the maze with whole blocks, in two rows for each line if the halves are floor";
    Err(half.error("walls that fill their cells", found).with_hint(hint))
}
