//! Numbers to a [`Board`].

use std::fmt;

use crate::Board;

/// Why some numbers are not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The list has this many tiles, and not eight.
    TileCount(usize),
    /// The rows are not two of four tiles each.
    Shape,
    /// This value is not a tile from 1 to 8.
    NoSuchTile(u8),
    /// This tile is there more than once.
    Repeated(u8),
}

/// Reads the tiles clockwise from the top left, as numbers or as ASCII digits.
impl TryFrom<&[u8]> for Board {
    type Error = BoardError;

    fn try_from(clockwise: &[u8]) -> Result<Self, BoardError> {
        if clockwise.len() != 8 {
            return Err(BoardError::TileCount(clockwise.len()));
        }
        let mut tiles = [0; 8];
        for (place, &value) in clockwise.iter().enumerate() {
            let tile = match value {
                1..=8 => value,
                b'1'..=b'8' => value - b'0',
                _ => return Err(BoardError::NoSuchTile(value)),
            };
            if tiles.contains(&tile) {
                return Err(BoardError::Repeated(tile));
            }
            tiles[place] = tile;
        }
        Ok(Self(tiles))
    }
}

/// Reads the tiles clockwise from the top left, as it does those of a slice.
impl TryFrom<Vec<u8>> for Board {
    type Error = BoardError;

    fn try_from(clockwise: Vec<u8>) -> Result<Self, BoardError> {
        Self::try_from(clockwise.as_slice())
    }
}

/// Reads the two rows as they are drawn, each from the left, like those of [`Board::rows`].
impl TryFrom<Vec<Vec<u8>>> for Board {
    type Error = BoardError;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, BoardError> {
        match rows.as_slice() {
            [top, bottom] if top.len() == 4 && bottom.len() == 4 => {
                Self::try_from(top.iter().chain(bottom.iter().rev()).copied().collect::<Vec<_>>())
            }
            _ => Err(BoardError::Shape),
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TileCount(count) => write!(f, "a board has 8 tiles, not {count}"),
            Self::Shape => write!(f, "a board has two rows of four tiles"),
            Self::NoSuchTile(value) => write!(f, "the tiles are 1 to 8, not {value}"),
            Self::Repeated(tile) => write!(f, "tile {tile} is on the board more than once"),
        }
    }
}

impl std::error::Error for BoardError {}
