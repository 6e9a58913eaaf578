//! A board's tiles in one integer, which is quick to copy, compare and hash.

/// Up to 16 tiles of 4 bits each, cell 0 in the lowest. The blank is 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Tiles(u64);

impl Tiles {
    pub(crate) fn pack(tiles: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(tiles.rev().fold(0, |bits, tile| bits << 4 | u64::from(tile)))
    }

    #[inline]
    pub(crate) fn at(self, cell: u8) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    /// The tiles two by two. Cells past the last hold 0.
    #[inline]
    pub(crate) fn pairs(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    /// Taking 1 from every tile makes the lowest 0, and nothing below it, gain a high bit.
    #[inline]
    pub(crate) fn blank(self) -> u8 {
        const ONES: u64 = u64::MAX / 15;
        ((self.0.wrapping_sub(ONES) & !self.0 & ONES << 3).trailing_zeros() / 4) as u8 & 15
    }

    /// Moves the tile in `cell` into the `blank`.
    #[inline]
    pub(crate) fn slide(self, cell: u8, blank: u8) -> Self {
        let tile = u64::from(self.at(cell));
        Self(self.0 ^ tile << (4 * cell) ^ tile << (4 * blank))
    }
}
