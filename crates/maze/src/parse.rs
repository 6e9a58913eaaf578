//! Text, or rows of bytes, to a [`Maze`].

use std::str::FromStr;

use bfs_core::Pos;
use bfs_input::{Alphabet, Error, GridFormat, Notes, Span};

use crate::marks::Marks;
use crate::Terrain::{self, Open, Wall};
use crate::{Legend, Maze};

const DIGITS: Alphabet<Terrain> = Alphabet::new(&[(b'0', Open), (b'1', Wall)]);
const DRAWN: Alphabet<Terrain> = Alphabet::new(&[(b'.', Open), (b'#', Wall)]).with_rare(&[
    (b'S', Open),
    (b'A', Open),
    (b'E', Open),
    (b'B', Open),
    (b'T', Open),
    (b'G', Open),
]);
const FORMAT: GridFormat<'static, Terrain> =
    GridFormat::new(&[DIGITS, DRAWN], Wall).with_square_header();

pub(crate) const OTHER_SYMBOLS: &str =
    "for other symbols, name the walls with --wall CHARS, and the ends with --from and --to";

/// Reads `n` or `n m`, which may be left out, and rows of 0 and 1; or rows of `#` and either `.` or
/// spaces, with `S` or `A` for the start and `E`, `B`, `T` or `G` for the goals; or a Moving AI map.
/// A [`Legend`] reads other symbols.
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
        let (text, mut marks) = (String::from_utf8_lossy(&bytes), Marks::new(&legend));
        for (row, line) in Span::new(&text)?.lines().enumerate() {
            for (col, cell) in line.chars().enumerate() {
                marks.see(cell, Pos::new(row, col))?;
            }
        }
        marks.place(Self::new(terrain), &text, &mut Notes::new())
    }
}

/// See [`Maze::from_rows`].
impl TryFrom<Vec<Vec<u8>>> for Maze {
    type Error = Error;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, Error> {
        Self::from_rows(rows)
    }
}

/// Reads a maze in the usual symbols, in any form but a Moving AI map.
pub(crate) fn usual(legend: &Legend, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
    let mut made = Notes::new();
    let read = grid(legend, text, &mut made);
    if let Some(rows) = rows_with_spaces_for_floor(text) {
        // The grammar of grids trims each row, which moves the cells of one that starts with floor.
        let indent = |row: &str| row.len() - row.trim_start().len();
        let is_shifted = rows.iter().any(|row| indent(row) != indent(rows[0]));
        let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len());
        if read.is_err() || made != Notes::new() || (is_shifted && is_rectangle) {
            return legend.read_drawing(text, notes);
        }
        if is_shifted {
            notes.add("the spaces that start some rows were skipped; --wall '#' makes them floor");
        }
    }
    made.iter().for_each(|note| notes.add(note));
    read.map_err(|error| {
        let mixes_floors =
            |line: &str| line.contains('#') && line.contains(' ') && line.contains('.');
        match error.hint_at_unknown_symbol(OTHER_SYMBOLS) {
            error if error.hint().is_none() && text.lines().any(mixes_floors) => {
                error.with_hint("if both `.` and spaces are floor, use --wall '#'")
            }
            error => error,
        }
    })
}

/// The lines with a `#`, if they have spaces where others would have `.`. A title may have a `#`
/// too, so they must not be outnumbered by lines of other things.
fn rows_with_spaces_for_floor(text: &str) -> Option<Vec<&str>> {
    if !text.contains('#') {
        return None;
    }
    let (mut rows, mut others) = (Vec::new(), 0);
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
        match (line.contains('#'), line.contains('.')) {
            (true, true) => return None,
            (true, false) => rows.push(line),
            (false, _) => {
                others += usize::from(
                    line.contains(|c: char| !c.is_whitespace() && !"SAEBTG\"',;[]{}".contains(c)),
                )
            }
        }
    }
    let has_spaces = rows.iter().any(|row| row.contains(char::is_whitespace));
    (has_spaces && rows.len() >= others).then_some(rows)
}

fn grid(legend: &Legend, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
    let mut marks = Marks::new(legend);
    let terrain = FORMAT.read_noting(text, notes, |mark, pos| marks.see(mark, pos).map(drop))?;
    marks.place(Maze::new(terrain), text, notes)
}
