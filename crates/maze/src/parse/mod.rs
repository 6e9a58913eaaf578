//! Text, or rows of bytes, to a [`Maze`].

mod drawing;
pub(crate) mod enclosure;
pub(crate) mod ends;
mod legend;
mod marks;
mod moving_ai;
pub(crate) mod pieces;

use std::str::FromStr;

use bfs_core::Pos;
use bfs_input::{Alphabet, Error, GridFormat, Notes, Span};

use crate::Maze;
use crate::Terrain::{self, Open, Wall};
pub use enclosure::Enclosure;
use ends::place;
pub use legend::{End, Legend};
use marks::{Marks, GOALS, STARTS};
#[cfg(feature = "cli")]
pub(crate) use {marks::ENDS, moving_ai::is_map};

const DIGITS: Alphabet<Terrain> = Alphabet::new(&[(b'0', Open), (b'1', Wall)]);
const DRAWN: Alphabet<Terrain> = Alphabet::new(&[(b'.', Open), (b'#', Wall)]).with_rare(&MARKS);
const MARKS: [(u8, Terrain); 6] =
    [(b'S', Open), (b'A', Open), (b'E', Open), (b'B', Open), (b'T', Open), (b'G', Open)];
const FORMAT: GridFormat<'static, Terrain> =
    GridFormat::new(&[DIGITS, DRAWN], Wall).with_square_header();
const BITS: GridFormat<'static, Terrain> = GridFormat::new(&[DIGITS], Wall).with_square_header();

/// Reads `n` or `n m`, which may be left out, and rows of 0 and 1; or rows of `#` and either `.` or
/// spaces, with `S` or `A` for the start and `E`, `B`, `T` or `G` for the goals; or a Moving AI map.
/// A drawing that marks no ends needs open corners, or an outer wall with two openings.
/// A [`Legend`] gives other ends, and reads other symbols.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_noting(text, &mut Notes::new())
    }
}

impl Maze {
    /// Parses `text`, and adds to `notes` what was chosen or skipped, and any end that is a wall.
    ///
    /// # Errors
    /// Those of [`str::parse`].
    pub fn parse_noting(text: &str, notes: &mut Notes) -> Result<Self, Error> {
        Legend::new().read(text, notes)
    }

    /// A maze of rows of bytes or strings, with one byte for each cell.
    ///
    /// The cells are 0 (open) and 1 (wall), as numbers or as digits. Or they are `.` and `#`, with
    /// `S` or `A` for the start and `E`, `B`, `T` or `G` for the goals.
    ///
    /// ```
    /// use maze::Maze;
    ///
    /// assert_eq!(Maze::from_rows([[0, 1], [0, 0]])?, Maze::from_rows(["S#", ".E"])?);
    /// # Ok::<(), maze::bfs_input::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rows make no rectangle, hold any other byte, or mark two starts or two kinds of goal.
    pub fn from_rows<R: AsRef<[u8]>>(rows: impl IntoIterator<Item = R>) -> Result<Self, Error> {
        let rows = Vec::from_iter(rows);
        let terrain = FORMAT.read_byte_rows(&rows)?;
        let rows = Vec::from_iter(rows.iter().map(R::as_ref));
        if !rows.iter().any(|row| row.iter().any(u8::is_ascii_alphabetic)) {
            return Ok(Self::new(terrain));
        }
        // A letter marks an end. As a text, the rows let an error say where a second one is.
        let (bytes, legend) = (rows.join(&b'\n'), Legend::new());
        let text = String::from_utf8_lossy(&bytes);
        let mut marks = Marks::new(&legend, &text);
        for (row, line) in Span::new(&text)?.lines().enumerate() {
            for (col, cell) in line.chars().enumerate() {
                marks.see(cell, Pos::new(row, col))?;
            }
        }
        marks.put_on(Self::new(terrain))
    }
}

/// See [`Maze::from_rows`].
impl TryFrom<Vec<Vec<u8>>> for Maze {
    type Error = Error;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, Error> {
        Self::from_rows(rows)
    }
}

impl Legend {
    /// Reads a maze, and adds to `notes` what was chosen or skipped, and any end that is a wall.
    ///
    /// # Errors
    /// If the text is malformed or has two readings, or it is unclear where the ends are.
    pub fn read(&self, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
        let maze = self.parse(text, notes)?;
        maze.note_walled_ends(notes);
        Ok(maze)
    }

    /// [`Legend::read`], for a caller who may not use the maze's own ends.
    pub(crate) fn parse(&self, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
        let maze = match (moving_ai::is_map(text), self.has_symbols()) {
            (true, true) => {
                let found = "a Moving AI map, whose symbols are fixed and mark no ends";
                return Err(Span::new(text)?.error("a drawing", found));
            }
            (true, _) => {
                Marks::new(self, text).put_on(Maze::new(moving_ai::read_map(text, notes)?))?
            }
            (_, true) => drawing::read(self, text, notes)?,
            _ => self.read_usual(text, notes)?,
        };
        if !maze.other_goals.is_empty() {
            notes.add(format!("there are {} goals, and the nearest counts", maze.goals().count()));
        }
        let corner = Pos::new(maze.terrain.rows() - 1, maze.terrain.cols() - 1);
        if (self.start.is_none() && maze.start != Pos::new(0, 0) && !text.contains(STARTS))
            || (self.goal.is_none() && maze.goal != corner && !text.contains(GOALS))
        {
            let (start, goal) = (place(maze.start), place(maze.goal));
            notes.add(format!("the route goes from {start} to {goal}, by the openings"));
        }
        Ok(maze)
    }

    /// Reads 0 and 1, or else `#` with dots for its floor, or else `#` with spaces.
    fn read_usual(&self, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
        let (mut marks, mut made) = (Marks::new(self, text), notes.clone());
        if let Ok(terrain) = BITS.read_noting(text, &mut made, |_, _| Ok(())) {
            *notes = made;
            return marks.put_on(Maze::new(terrain));
        }
        made = notes.clone();
        let mut seen = 0;
        let see = |mark, pos| marks.see(mark, pos).map(|_| seen += 1);
        // A point in a line of words is no cell.
        let is_dotted = |line: &&str| {
            line.contains('.') && (line.contains('#') || !line.contains(char::is_lowercase))
        };
        let mut dotted = text.lines().filter(is_dotted).peekable();
        let is_drawn = || text.contains('#') || (text.contains(STARTS) && !text.contains('0'));
        match FORMAT.read_noting(text, &mut made, see) {
            Ok(terrain) if terrain.cells_where(|&cell| cell == Open).nth(seen).is_some() => {
                *notes = made;
                Ok(drawing::with_ends(&marks, terrain, None)?.0)
            }
            Err(error) if dotted.peek().is_some() || !is_drawn() => {
                // A legend or labels are the cause of any strange symbol or second start in them.
                let is_typed = text.len() < 1 << 20 && text.contains('#');
                if let Some(Err(cause)) = is_typed.then(|| drawing::read(self, text, &mut made)) {
                    if cause.expected() == "only cells" {
                        return Err(cause);
                    }
                }
                let is_mixed = dotted.any(|row| row.contains('#') && row.trim().contains(' '));
                Err(if is_mixed { error.needing(Error::OTHER_SYMBOLS) } else { error })
            }
            _ => drawing::read(self, text, notes),
        }
    }
}

impl Maze {
    /// An end that is a wall makes the answer "no route", which is seldom what was meant.
    pub(crate) fn note_walled_ends(&self, notes: &mut Notes) {
        for (name, pos) in [("start", self.start), ("goal", self.goal)] {
            if self.terrain.cell(pos).is_some_and(|cell| self.terrain[cell] == Wall) {
                notes.add(format!("the {name}, {}, is a wall, so there is no route", place(pos)));
            }
        }
    }
}
