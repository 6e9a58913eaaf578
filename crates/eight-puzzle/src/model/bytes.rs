//! Bytes to a [`Board`]. A tile is its number or its ASCII digit, and the blank is 0, `x`, `X` or `_`.

use bfs_core::Pos;
use bfs_input::Error;

use crate::parse::{ANY_SHAPE, BLANKS};
use crate::{Board, Shape};

/// Takes the rows of a board. A tile is its number or its ASCII digit, and the blank is 0, `x`,
/// `X` or `_`. On a board that has a tile of that number, a byte is the number.
impl TryFrom<Vec<Vec<u8>>> for Board {
    type Error = Error;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, Error> {
        let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            let expected = format!("{width} tiles in each row, as in the first");
            return Err(Error::at(Pos::new(row, 0), expected, rows[row].len()));
        }
        let shape = Shape::new(height, width).ok_or_else(|| {
            Error::at(Pos::new(0, 0), ANY_SHAPE, format!("a {height}x{width} board"))
        })?;
        board(shape, &rows.concat())
    }
}

/// Takes the tiles of a square board in reading order, such as `b"123x46758"` or `[1, 2, 3, 0]`.
impl TryFrom<&[u8]> for Board {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self, Error> {
        let shape = Shape::square(bytes.len()).ok_or_else(|| {
            Error::at(Pos::new(0, 0), "the tiles of a square board, from 4 to 256", bytes.len())
        })?;
        board(shape, bytes)
    }
}

/// There must be one of `bytes` for each cell of `shape`.
fn board(shape: Shape, bytes: &[u8]) -> Result<Board, Error> {
    let mut tiles = Vec::new();
    for (cell, &byte) in (0..=u8::MAX).zip(bytes) {
        let tile = match byte {
            _ if usize::from(byte) < shape.cells() => byte,
            b'0'..=b'9' => byte - b'0',
            _ if BLANKS.iter().any(|blank| blank.as_bytes() == [byte]) => 0,
            _ => byte,
        };
        if usize::from(tile) >= shape.cells() || tiles.contains(&tile) {
            let expected =
                format!("the tiles 1 to {} and 0 for the blank, once each", shape.cells() - 1);
            return Err(Error::at(shape.pos(cell), expected, tile));
        }
        tiles.push(tile);
    }
    Ok(Board::new(shape, &tiles).expect("each tile is there once"))
}
