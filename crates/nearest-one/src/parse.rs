//! Text, or rows of bytes, to a [`Matrix`].

use std::str::FromStr;

use bfs_input::{Alphabet, Error, GridFormat, Notes};

use crate::Matrix;

const DIGITS: Alphabet<bool> = Alphabet::new(&[(b'0', false), (b'1', true)]);
const SWAPPED: Alphabet<bool> = Alphabet::new(&[(b'0', true), (b'1', false)]);

/// How a judge writes its matrices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Setting {
    /// `N M` and the rows.
    #[default]
    Single,
    /// A count, and that many of those.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))] // Only a judge asks for this.
    Batch,
    /// An array in which the 0s are sought. It is read with 0 and 1 swapped, and answered as an array.
    Zeros,
}

impl Setting {
    pub(crate) fn read(self, text: &str, notes: &mut Notes) -> Result<Vec<Matrix>, Error> {
        let alphabet = [if self == Self::Zeros { SWAPPED } else { DIGITS }];
        let format = GridFormat::new(&alphabet, false);
        let grids = match self {
            Self::Batch => format.read_batch(text)?,
            Self::Single | Self::Zeros => vec![format.read_noting(text, notes, |_, _| Ok(()))?],
        };
        Ok(grids.into_iter().map(|ones| Matrix { ones }).collect())
    }
}

impl Matrix {
    /// Parses `text`, and adds to `notes` what was chosen or skipped.
    ///
    /// # Errors
    /// Those of [`str::parse`].
    pub fn parse_noting(text: &str, notes: &mut Notes) -> Result<Self, Error> {
        Setting::Single.read(text, notes).map(|mut matrices| matrices.remove(0))
    }

    /// The matrix with these rows, which may be strings or lists of bytes. A cell is the number
    /// 0 or 1, or the character `'0'` or `'1'`.
    ///
    /// # Errors
    /// If there are no cells or too many, the rows differ in length, or a byte is something else.
    pub fn from_rows<R: AsRef<[u8]>>(rows: impl IntoIterator<Item = R>) -> Result<Self, Error> {
        GridFormat::new(&[DIGITS], false).read_byte_rows(rows).map(|ones| Self { ones })
    }
}

/// As [`Matrix::from_rows`].
impl TryFrom<Vec<Vec<u8>>> for Matrix {
    type Error = Error;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, Error> {
        Self::from_rows(rows)
    }
}

/// Reads `N M`, which may be left out, and rows of 0 and 1. For other symbols, give
/// [`Matrix::new`] the grid that [`bfs_input::Symbols`] reads.
impl FromStr for Matrix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_noting(text, &mut Notes::new())
    }
}
