//! Bytes to a [`Board`]. A tile is its number or its ASCII digit, and the blank is 0, `x`, `X` or `_`.

use std::fmt;

use crate::parse::{ANY_SHAPE, BLANKS};
use crate::{Board, Shape};

/// Why some bytes are not a board. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError {
    expected: String,
    found: String,
}

impl BoardError {
    fn new(expected: impl Into<String>, found: String) -> Self {
        Self { expected: expected.into(), found }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}, found {}", self.expected, self.found)
    }
}

impl std::error::Error for BoardError {}

/// Takes the rows of a board. A tile is its number or its ASCII digit, and the blank is 0, `x`,
/// `X` or `_`. On a board that has a tile of that number, a byte is the number.
impl TryFrom<Vec<Vec<u8>>> for Board {
    type Error = BoardError;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, BoardError> {
        let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            let found = format!("{} in row {row}", rows[row].len());
            return Err(BoardError::new(format!("{width} tiles in each row, as in row 0"), found));
        }
        let shape = Shape::new(height, width)
            .ok_or_else(|| BoardError::new(ANY_SHAPE, format!("a {height}x{width} board")))?;
        board(shape, &rows.concat())
    }
}

/// Takes the tiles of a square board in reading order, such as `b"123x46758"` or `[1, 2, 3, 0]`.
impl TryFrom<&[u8]> for Board {
    type Error = BoardError;

    fn try_from(bytes: &[u8]) -> Result<Self, BoardError> {
        let shape = Shape::square(bytes.len()).ok_or_else(|| {
            BoardError::new("the tiles of a square board, from 4 to 256", bytes.len().to_string())
        })?;
        board(shape, bytes)
    }
}

/// There must be one of `bytes` for each cell of `shape`.
fn board(shape: Shape, bytes: &[u8]) -> Result<Board, BoardError> {
    let mut tiles = Vec::new();
    for (cell, &byte) in (0..=u8::MAX).zip(bytes) {
        let tile = match byte {
            _ if usize::from(byte) < shape.cells() => byte,
            b'0'..=b'9' => byte - b'0',
            _ if BLANKS.iter().any(|blank| blank.as_bytes() == [byte]) => 0,
            _ => byte,
        };
        if usize::from(tile) >= shape.cells() {
            let expected = format!("a tile from 1 to {}, or 0 for the blank", shape.cells() - 1);
            return Err(BoardError::new(expected, format!("{tile} at {}", shape.pos(cell))));
        }
        if tiles.contains(&tile) {
            let found = format!("{tile} again at {}", shape.pos(cell));
            return Err(BoardError::new("each tile once", found));
        }
        tiles.push(tile);
    }
    Ok(Board::new(shape, &tiles).expect("each tile is there once"))
}
