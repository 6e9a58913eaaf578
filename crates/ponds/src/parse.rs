//! Text, or rows of bytes, to a [`Field`].

use std::str::FromStr;

use bfs_input::{Alphabet, Error, GridFormat, Notes};

use crate::Field;

const LETTERS: Alphabet<bool> =
    Alphabet::new(&[(b'.', false), (b'W', true)]).with_rare(&[(b'w', true)]);
const DIGITS: Alphabet<bool> = Alphabet::new(&[(b'0', false), (b'1', true)]);
const FLOOR: Alphabet<bool> = Alphabet::new(&[(b'#', false), (b'.', true)]);

const WATER: GridFormat<'_, bool> = GridFormat::new(&[LETTERS, DIGITS], false);
const ROOMS: GridFormat<'_, bool> = GridFormat::new(&[FLOOR], false);

/// How a judge draws its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Drawing {
    /// `W` on `.`, or 1 on 0.
    #[default]
    Water,
    /// The same, given as an array of `"1"` and `"0"`.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))] // Only a judge asks for this.
    Islands,
    /// `.` is the floor to count, between walls of `#`.
    Rooms,
}

impl Drawing {
    pub(crate) fn read(self, text: &str, notes: &mut Notes) -> Result<Field, Error> {
        let format = if self == Self::Rooms { ROOMS } else { WATER };
        let mut field = Field::with_room(text.len());
        format.read_rows(text, notes, |row| field.push(row))?;
        Ok(field)
    }
}

impl Field {
    /// Parses `text`, and adds to `notes` what was chosen or skipped.
    ///
    /// # Errors
    /// Those of [`str::parse`].
    pub fn parse_noting(text: &str, notes: &mut Notes) -> Result<Self, Error> {
        Drawing::Water.read(text, notes)
    }

    /// The field with these rows, which may be strings or lists of bytes. Water is `W`, `'1'` or
    /// the number 1, and dry land is `.`, `'0'` or 0.
    ///
    /// # Errors
    /// If there are no cells or too many, the rows differ in length, or a byte is something else.
    pub fn from_rows<R: AsRef<[u8]>>(rows: impl IntoIterator<Item = R>) -> Result<Self, Error> {
        WATER.read_byte_rows(rows).map(|water| Self::new(&water))
    }
}

/// As [`Field::from_rows`].
impl TryFrom<Vec<Vec<u8>>> for Field {
    type Error = Error;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, Error> {
        Self::from_rows(rows)
    }
}

/// Reads `N M`, which may be left out, and rows of `W` and `.`, or of 1 and 0. For other
/// symbols, give [`Field::new`] the grid that [`bfs_input::Symbols`] reads.
impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_noting(text, &mut Notes::new())
    }
}
