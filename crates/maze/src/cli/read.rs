//! The maze of an input, with the flag that each refusal calls for.

use bfs_cli::{Failure, Source};
use bfs_core::{Grid, Pos};
use bfs_input::{Error, Notes, Span};

use super::flags::Flags;
use super::judge::Setting;
use super::picture;
use crate::parse::ends::{openings_of, place, Ends};
use crate::parse::{is_map, ENDS};
use crate::Terrain::{Open, Wall};
use crate::{Enclosure, End, Legend, Maze, Neighbors};

pub(super) fn maze(flags: &Flags, setting: Setting, source: &Source) -> Result<Maze, Failure> {
    let (mut legend, (start, goal)) = (flags.legend(), flags.positions());
    let (mut given, has_queries) = (Ends { start, goal }, flags.queries.is_some());
    if has_queries {
        // Queries bring their own ends, so any will do.
        let corner = Pos::new(0, 0);
        legend = legend.start(End::At(corner)).goal(End::At(corner));
        given = Ends { start: Some(corner), goal: Some(corner) };
    }
    let maze =
        match flags.pictures.open(source)? {
            Some(_) if legend.has_symbols() => return Err(Failure::new(
                "a picture has no symbols; leave out --wall, and give --from and --to as ROW,COL",
            )),
            Some(drawn) => {
                expect_within(given, &drawn.shades)?;
                picture::maze(&drawn, given, source)?
            }
            None => source.parse_noting(|text, notes| text_maze(&legend, setting, text, notes))?,
        };
    expect_within(given, &maze.terrain)?;
    let mut notes = Notes::new();
    maze.note_walled_ends(&mut notes);
    for note in notes.iter().filter(|_| !has_queries) {
        source.note(format_args!("{note}; --from and --to move the ends, and --wall (--invert for a picture) says what a wall is"));
    }
    Ok(maze)
}

fn text_maze(
    legend: &Legend,
    setting: Setting,
    text: &str,
    notes: &mut Notes,
) -> Result<Maze, Error> {
    let maze = legend.parse(text, notes).and_then(|maze| {
        let is_lost = |end: Option<End>, pos| end.is_none() && maze.terrain[pos] == Wall;
        if is_map(text) && (is_lost(legend.start, maze.start) || is_lost(legend.goal, maze.goal)) {
            let error =
                Span::new(text)?.error("a start and a goal", "a map with a wall in a corner");
            return Err(error.with_hint("give --from and --to as ROW,COL, or --queries FILE.scen"));
        }
        let is_shut_out = is_lost(legend.start, maze.start) && is_lost(legend.goal, maze.goal);
        if is_shut_out && setting == Setting::default() {
            expect_no_other_reading(&maze, legend, text)?;
        }
        Ok(maze)
    });
    maze.map_err(|error| {
        if text.starts_with("version ") {
            return error.with_hint("for a scenario, run: maze FILE.map --queries FILE.scen");
        }
        let symbols = "for other symbols, name the walls with --wall CHARS, which makes floor of \
                       all else, and the ends with --from and --to";
        if legend.walls.is_none()
            && !text.contains(['#', '.', '0'])
            && text.contains(['+', '[', '|', '│', '║'])
        {
            return error.with_hint(symbols);
        }
        let ends = "--from and --to choose the ends, each as ROW,COL from 0 or as the symbol there";
        error.hint_for(Error::OTHER_SYMBOLS, symbols).hint_for(ENDS, ends)
    })
}

/// The statement's grid of 0 and 1 begins with its size, and is crossed from corner to corner. Without
/// a size it may as well be a drawing, whose ends lie within its outer wall, or whose 1s are floor.
fn expect_no_other_reading(maze: &Maze, legend: &Legend, text: &str) -> Result<(), Error> {
    let first = text.trim_start().lines().next().unwrap_or("").trim_end();
    let (rows, cols) = (maze.terrain.rows(), maze.terrain.cols());
    let sides = format!("{rows} {cols}");
    let is_size = first.len() < cols || first.split_whitespace().eq(sides.split(' '));
    if is_size && first.split_whitespace().all(|it| it.parse::<u32>().is_ok()) {
        return Ok(());
    }
    let swapped = || Maze::new(maze.terrain.map(|&cell| if cell == Wall { Open } else { Wall }));
    // In a tiny grid, the walls may join the corners by chance.
    let may_be_swapped = legend.walls.is_none() && rows * cols >= 16;
    let found = match Enclosure::in_text(&maze.terrain).filter(|wall| wall.is_clear) {
        Some(wall) => format!("walls in the corners, and {}", openings_of(Some(&wall))),
        None if may_be_swapped && swapped().solve(Neighbors::Four).is_some() => {
            "walls in the corners, with a way of 1s between them".into()
        }
        None => return Ok(()),
    };
    Err(Span::new(text)?.error("a start and a goal", found).with_hint(
        "give --from and --to as ROW,COL, or --wall 0 if the 1s are the floor; from the corner, \
         as with --from 0,0, there is no route",
    ))
}

fn expect_within<T>(given: Ends, grid: &Grid<T>) -> Result<(), Failure> {
    for (flag, pos) in [("--from", given.start), ("--to", given.goal)] {
        if let Some(pos) = pos.filter(|&pos| grid.cell(pos).is_none()) {
            let last = place(Pos::new(grid.rows() - 1, grid.cols() - 1));
            let found = place(pos);
            return Err(Failure::new(format!(
                "expected {flag} between 0,0 and {last}, found {found}"
            )));
        }
    }
    Ok(())
}
