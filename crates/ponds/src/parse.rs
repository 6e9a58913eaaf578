//! Text to a [`Field`].

use std::str::FromStr;

use bfs_input::{Alphabet, Error, GridFormat};

use crate::Field;

const LETTERS: Alphabet<bool> =
    Alphabet::new(&[(b'.', false), (b'W', true)]).with_rare(&[(b'w', true)]);
const DIGITS: Alphabet<bool> = Alphabet::new(&[(b'0', false), (b'1', true)]);
const ROOMS: Alphabet<bool> = Alphabet::new(&[(b'#', false), (b'.', true)]);

/// How a judge draws its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Drawing {
    /// `W` on `.`, or 1 on 0.
    #[default]
    Water,
    /// The same, given as an array of `"1"` and `"0"`.
    Islands,
    /// `.` is the floor to count, between walls of `#`.
    Rooms,
}

impl Drawing {
    pub(crate) fn read(self, text: &str) -> Result<Field, Error> {
        let alphabets = if self == Self::Rooms { &[ROOMS][..] } else { &[LETTERS, DIGITS] };
        let mut field = Field::without_rows();
        match GridFormat::new(alphabets, false).read_rows(text, |row| field.push(row)) {
            Ok(()) => Ok(field),
            Err(error) if error.found() == "`#`" && self != Self::Rooms => {
                Err(error
                    .with_hint("to count rooms of `.` between walls of `#`, use --as cses-1192"))
            }
            Err(error) => Err(error),
        }
    }
}

/// Reads `N M`, which may be left out, and rows of `W` and `.`, or of 1 and 0.
impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Drawing::Water.read(text)
    }
}
