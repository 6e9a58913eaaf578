//! Text to a [`Matrix`].

use std::str::FromStr;

use bfs_input::{Alphabet, Error, GridFormat};

use crate::model::Spot::{self, One, Outside, Zero};
use crate::Matrix;

const DIGITS: Alphabet<Spot> = Alphabet::new(&[(b'0', Zero), (b'1', One)]);
const SWAPPED: Alphabet<Spot> = Alphabet::new(&[(b'0', One), (b'1', Zero)]);

/// How a judge writes its matrices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Setting {
    /// `N M` and the rows.
    #[default]
    Single,
    /// A count, and that many of those.
    Batch,
    /// An array in which the 0s are sought. It is read with 0 and 1 swapped, and answered as an array.
    Zeros,
}

impl Setting {
    pub(crate) fn read(self, text: &str) -> Result<Vec<Matrix>, Error> {
        let alphabet = [if self == Self::Zeros { SWAPPED } else { DIGITS }];
        let format = GridFormat::new(&alphabet, Outside);
        let grids =
            if self == Self::Batch { format.read_batch(text)? } else { vec![format.read(text)?] };
        Ok(grids.into_iter().map(|spots| Matrix { spots }).collect())
    }
}

/// Reads `N M`, which may be left out, and rows of 0 and 1.
impl FromStr for Matrix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        GridFormat::new(&[DIGITS], Outside).read(text).map(|spots| Self { spots })
    }
}
