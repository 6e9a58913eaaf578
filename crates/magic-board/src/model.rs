//! The board and its three moves.
//!
//! ```text
//! clockwise      start      A          B          C
//! 0 1 2 3        1 2 3 4    8 7 6 5    4 1 2 3    1 7 2 4
//! 7 6 5 4        8 7 6 5    1 2 3 4    5 8 7 6    8 6 3 5
//! ```

use std::fmt;
use std::hash::{Hash, Hasher};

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

impl Move {
    /// The moves, in alphabetical order.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// For each clockwise place, the place that its new tile comes from.
    #[inline(always)]
    fn origins(self) -> [usize; 8] {
        match self {
            Self::A => [7, 6, 5, 4, 3, 2, 1, 0],
            Self::B => [3, 0, 1, 2, 5, 6, 7, 4],
            Self::C => [0, 6, 1, 3, 4, 2, 5, 7],
        }
    }

    pub(crate) fn letter(self) -> char {
        ['A', 'B', 'C'][self as usize]
    }
}

impl Board {
    /// The board that the puzzle starts from.
    pub const START: Self = Self([1, 2, 3, 4, 5, 6, 7, 8]);

    /// The board with these tiles clockwise from the top left, if they are 1 to 8 once each.
    pub fn new(clockwise: [u8; 8]) -> Option<Self> {
        Self::START.0.iter().all(|tile| clockwise.contains(tile)).then_some(Self(clockwise))
    }

    /// The tiles, clockwise from the top left.
    pub fn clockwise(self) -> [u8; 8] {
        self.0
    }

    /// The tiles as they are drawn.
    pub fn rows(self) -> [[u8; 4]; 2] {
        [[0, 1, 2, 3], [7, 6, 5, 4]].map(|row| row.map(|place| self.0[place]))
    }

    /// The board that `step` makes of this one.
    #[inline(always)]
    #[must_use]
    pub fn after(self, step: Move) -> Self {
        Self(step.origins().map(|origin| self.0[origin]))
    }

    /// The board that `step` makes this one of.
    #[inline(always)]
    pub(crate) fn before(self, step: Move) -> Self {
        let mut earlier = self;
        step.origins().into_iter().zip(self.0).for_each(|(origin, tile)| earlier.0[origin] = tile);
        earlier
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

/// How to search. Both find the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// Breadth-first from the start. One search serves every target.
    Bfs,
    /// From both ends, for each target.
    Bidirectional,
}
