//! A board's tiles in one integer, which is quick to copy and to change.

use crate::{Move, Shape};

/// The most cells that can be packed.
pub(crate) const ROOM: usize = 16;

/// For each cell of `shape`, the cell that each move leads to.
pub(super) fn steps(shape: Shape) -> [[Option<u8>; 4]; ROOM] {
    let from = |cell: usize, step| shape.step(cell as u8, step).filter(|_| cell < shape.cells());
    std::array::from_fn(|cell| Move::ALL.map(|step| from(cell, step)))
}

/// Up to 16 tiles of 4 bits each, cell 0 in the lowest. The blank is 0.
#[derive(Clone, Copy)]
pub(super) struct Tiles(u64);

impl Tiles {
    pub(super) fn pack(tiles: &[u8]) -> Self {
        Self(tiles.iter().rev().fold(0, |bits, &tile| bits << 4 | u64::from(tile)))
    }

    #[inline]
    pub(super) fn at(self, cell: u8) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    /// Moves the tile in `cell` into the `blank`.
    #[inline]
    pub(super) fn slide(self, cell: u8, blank: u8) -> Self {
        let tile = u64::from(self.at(cell));
        Self(self.0 ^ tile << (4 * cell) ^ tile << (4 * blank))
    }
}
