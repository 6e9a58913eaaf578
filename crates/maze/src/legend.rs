//! Reading a maze that is drawn in other symbols, or whose ends the caller chooses.

use bfs_core::Pos;
use bfs_input::{Error, Notes, Span, Symbols};

use crate::marks::Marks;
use crate::Terrain::{Open, Wall};
use crate::{moving_ai, parse, Maze};

/// What the symbols of a maze mean. Whatever is left unsaid is as [`Maze::parse_noting`] has it.
///
/// ```
/// use maze::bfs_input::{Notes, Symbols};
/// use maze::{End, Legend, Neighbors};
///
/// let pacman = Legend::new().walls(Symbols::new("%")).start(End::Symbol('P')).goal(End::Symbol('.'));
/// let maze = pacman.read("%%%%%%%%\n%.  P .%\n%%%%%%%%", &mut Notes::new())?;
/// assert_eq!(maze.solve(Neighbors::Four).unwrap().to_string(), "(1, 4) -> (1, 5) -> (1, 6)");
/// # Ok::<(), maze::bfs_input::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Legend {
    pub(crate) walls: Option<Symbols>,
    pub(crate) start: Option<End>,
    pub(crate) goal: Option<End>,
}

/// A way to say where a route begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// At this position, whatever the text marks.
    At(Pos),
    /// Where the text has this symbol. It must have one start, but may have several goals.
    Symbol(char),
}

impl Legend {
    /// The usual symbols and ends.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes these symbols the walls, and every other one open ground.
    #[must_use]
    pub fn walls(self, walls: Symbols) -> Self {
        Self { walls: Some(walls), ..self }
    }

    /// Says where the walker stands.
    #[must_use]
    pub fn start(self, start: End) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Says where the walker is going.
    #[must_use]
    pub fn goal(self, goal: End) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Reads a maze, and adds to `notes` what was chosen or skipped, and any end that is a wall.
    ///
    /// # Errors
    /// If the text is malformed, marks two starts, or lacks the symbol of an end.
    pub fn read(&self, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
        let maze = self.parse(text, notes)?;
        maze.note_ends(notes);
        Ok(maze)
    }

    /// [`Legend::read`], for a caller who may not use the maze's own ends.
    pub(crate) fn parse(&self, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
        let has_symbols = self.has_symbols();
        match moving_ai::read_map(text, notes)? {
            Some(_) if has_symbols => Err(Span::new(text)?
                .error("a drawing", "a Moving AI map, whose symbols are fixed")
                .with_hint("leave out --wall, and give --from and --to as ROW,COL")),
            Some(terrain) => Marks::new(self).place(Maze::new(terrain), text, notes),
            None if has_symbols => self.read_drawing(text, notes),
            None => parse::usual(self, text, notes),
        }
    }

    pub(crate) fn has_symbols(&self) -> bool {
        let is_symbol = |end| matches!(end, Some(End::Symbol(_)));
        self.walls.is_some() || is_symbol(self.start) || is_symbol(self.goal)
    }

    /// Reads a text in which a space may be a cell.
    pub(crate) fn read_drawing(&self, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
        let (wall, floor) = if text.contains(['#', '.']) { ("#", ".") } else { ("1", "0") };
        let walls = self.walls.clone().unwrap_or_else(|| Symbols::new(wall));
        let mut marks = Marks::new(self);
        let is_wall = walls.read_marked(text, notes, |cell, pos| {
            let is_known = marks.see(cell, pos)?
                || self.walls.is_some()
                || [wall, floor].contains(&cell.text());
            if is_known {
                return Ok(());
            }
            let expected = format!("`{wall}`, `{floor}`, a space or the mark of an end");
            Err(cell.unexpected(expected).with_hint(parse::OTHER_SYMBOLS))
        })?;
        marks.note_missing(notes);
        marks.place(Maze::new(is_wall.map(|&wall| if wall { Wall } else { Open })), text, notes)
    }
}

impl Maze {
    /// An end that is a wall makes the answer "no route", which is seldom what was meant.
    pub(crate) fn note_ends(&self, notes: &mut Notes) {
        for (name, pos) in [("start", self.start), ("goal", self.goal)] {
            if self.terrain.cell(pos).is_some_and(|cell| self.terrain[cell] == Wall) {
                notes.add(format!(
                    "the {name}, {},{}, is a wall, so there is no route; --from and --to move \
                     the ends, and --wall (--invert for a picture) says what a wall is",
                    pos.row, pos.col
                ));
            }
        }
    }
}
