#![doc = include_str!("../README.md")]

mod alphabet;
mod array;
mod bytes;
mod chars;
mod error;
mod fields;
mod grid;
mod notes;
mod paste;
mod permutation;
mod plain;
mod sheet;
mod sketch;
mod span;
mod symbols;
mod table;
mod title;

pub use alphabet::Alphabet;
pub use error::Error;
pub use grid::GridFormat;
pub use notes::Notes;
pub use permutation::permutation;
pub use sketch::Sketch;
pub use span::Span;
pub use symbols::Symbols;
pub use table::Table;

/// The most cells in a grid, or values in a list.
pub const MAX_CELLS: usize = 1 << 28;

/// The longest input.
pub const MAX_BYTES: usize = 1 << 30;
