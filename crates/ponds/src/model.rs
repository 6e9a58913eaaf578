//! The field, kept as one bit a cell.

use std::fmt;

use bfs_core::{Adjacency, Grid};

/// A rectangle of wet and dry cells.
#[derive(Clone, PartialEq, Eq)]
pub struct Field {
    pub(crate) cols: usize,
    /// Each row in bytes of its own, the leftmost cell in the lowest bit.
    bits: Vec<u8>,
}

impl Field {
    /// The field with water where `water` is true.
    pub fn new(water: &Grid<bool>) -> Self {
        let mut field = Self::with_room(water.rows() * water.cols());
        water.iter_rows().for_each(|row| field.push(row));
        field
    }

    /// Where the water is, inside a dry border.
    pub fn water(&self) -> Grid<bool> {
        let mut water = self.grid_of(false);
        for (index, bytes) in self.rows().enumerate() {
            for (cells, byte) in water.row_mut(index).chunks_mut(8).zip(bytes) {
                (0..8).zip(cells).for_each(|(bit, wet)| *wet = byte >> bit & 1 == 1);
            }
        }
        water
    }

    /// A field to push rows to, with room for about so many `cells`.
    pub(crate) fn with_room(cells: usize) -> Self {
        Self { cols: 0, bits: Vec::with_capacity(cells / 8) }
    }

    /// Adds a row as long as the others. One multiplication gathers the low bits of eight bytes.
    pub(crate) fn push(&mut self, row: &[bool]) {
        self.cols = row.len();
        let eights = row.chunks_exact(8);
        let tail = eights.remainder().iter().rev().map(|&wet| u8::from(wet));
        self.bits.extend(eights.map(|eight| {
            let bytes = u64::from_le_bytes(std::array::from_fn(|at| u8::from(eight[at])));
            (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        }));
        self.bits.extend(tail.reduce(|bits, wet| bits << 1 | wet));
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.bits.chunks(self.cols.div_ceil(8))
    }

    pub(crate) fn grid_of<T: Clone>(&self, value: T) -> Grid<T> {
        Grid::new(self.rows().len(), self.cols, value).expect("a field has the size of a grid")
    }
}

/// Which cells touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Neighbors {
    /// Along an edge or at a corner.
    #[default]
    #[cfg_attr(feature = "cli", value(name = "8"))]
    Eight,
    /// Along an edge only.
    #[cfg_attr(feature = "cli", value(name = "4"))]
    Four,
}

impl Neighbors {
    pub(crate) fn adjacency(self) -> Adjacency {
        match self {
            Self::Eight => Adjacency::Eight,
            Self::Four => Adjacency::Four,
        }
    }
}

/// Rows of `W` and `.`, which parse back to the same field.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("\n"))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Field").field(&self.lines()).finish()
    }
}

impl Field {
    fn lines(&self) -> Vec<String> {
        let symbol = |&is_wet: &bool| if is_wet { 'W' } else { '.' };
        self.water().iter_rows().map(|row| row.iter().map(symbol).collect()).collect()
    }
}
