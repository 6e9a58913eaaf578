//! The board, the names of its three moves, and a sequence of them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use bfs_core::Pos;

/// The tiles 1 to 8, in two rows of four. It displays as its clockwise list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub(crate) [u8; 8]);

/// A move. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Swaps the rows.
    A,
    /// Moves the last column to the front.
    B,
    /// Turns the middle four tiles clockwise.
    C,
}

/// The moves that lead to a board, in order. It can be used as a slice of them, and displays as
/// their letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves(pub(crate) Vec<Move>);

impl Move {
    /// The moves, in alphabetical order.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    pub(crate) fn letter(self) -> char {
        ['A', 'B', 'C'][self as usize]
    }
}

impl Board {
    /// The board that the puzzle starts from.
    pub const START: Self = Self([1, 2, 3, 4, 5, 6, 7, 8]);

    /// The board with these tiles clockwise from the top left, if they are 1 to 8 once each.
    /// `Board::try_from` says what is wrong with them.
    pub fn new(clockwise: [u8; 8]) -> Option<Self> {
        Self::START.0.iter().all(|tile| clockwise.contains(tile)).then_some(Self(clockwise))
    }

    /// The tiles as they are drawn.
    pub fn rows(self) -> [[u8; 4]; 2] {
        [[0, 1, 2, 3], [7, 6, 5, 4]].map(|row| row.map(|place| self.0[place]))
    }
}

/// Why some numbers are not a board. Its column counts them from 1.
pub type BoardError = bfs_input::Error;

/// Reads the tiles clockwise from the top left.
impl TryFrom<Vec<u8>> for Board {
    type Error = BoardError;

    fn try_from(tiles: Vec<u8>) -> Result<Self, BoardError> {
        let is_stray =
            |&at: &usize| !(1..=8).contains(&tiles[at]) || tiles[..at].contains(&tiles[at]);
        if let Some(at) = (0..tiles.len()).find(is_stray) {
            return Err(BoardError::at(Pos::new(0, at), "the tiles 1 to 8, once each", tiles[at]));
        }
        let too_few =
            |tiles: Vec<u8>| BoardError::at(Pos::new(0, tiles.len()), "8 tiles", tiles.len());
        tiles.try_into().map(Self).map_err(too_few)
    }
}

/// As one word, which is quicker to hash than eight bytes and their number.
impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(u64::from_le_bytes(self.0));
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|tile| tile.to_string()).join(" "))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|step| step.letter()).collect::<String>())
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}
