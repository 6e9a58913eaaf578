//! How far a walker can run straight ahead, found 64 cells at a time.
//!
//! A run stops at a wall, or just after a wall beside it has ended. There a way opens to the side,
//! which no diagonal step could have taken sooner:
//!
//! ```text
//! row above   # # # . . . .
//! running     > > > ! . . #      The stops are one bit for each cell, so the next one is
//! stops       0 0 0 1 0 0 1      found by counting the zeros at the end of a word.
//! ```
//!
//! Each of the four headings has its own bits, in the order in which it meets the cells.

use bfs_core::{Grid, Pos};

use crate::Terrain::{self, Wall};

pub(super) struct Lanes {
    /// The lanes lie end to end, each with one more bit for the wall at its end. There are lanes
    /// of walls before the first and after the last.
    open: Vec<u64>,
    stops: Vec<u64>,
    /// The bit of the top left cell, and what a row and a column add to it.
    origin: usize,
    strides: (isize, isize),
}

impl Lanes {
    /// The lanes for going up, right, down and left.
    pub(super) fn of(terrain: &Grid<Terrain>) -> [Self; 4] {
        let down = Self::forward(terrain, (1, terrain.rows() + 1));
        let right = Self::forward(terrain, (terrain.cols() + 1, 1));
        let (up, left) = (down.reversed(), right.reversed());
        [up, right, down, left]
    }

    fn forward(terrain: &Grid<Terrain>, (down, right): (usize, usize)) -> Self {
        let margin = down.max(right) + 128;
        let bits = terrain.rows() * terrain.cols() + terrain.rows() + terrain.cols() + 2 * margin;
        let mut open = vec![0; bits.div_ceil(64)];
        for (row, cells) in terrain.iter_rows().enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                let bit = margin + row * down + col * right;
                open[bit / 64] |= u64::from(cell != Wall) << (bit % 64);
            }
        }
        Self::new(open, margin, (down as isize, right as isize))
    }

    fn reversed(&self) -> Self {
        let open = self.open.iter().rev().map(|word| word.reverse_bits()).collect();
        Self::new(open, 64 * self.open.len() - 1 - self.origin, (-self.strides.0, -self.strides.1))
    }

    fn new(open: Vec<u64>, origin: usize, strides: (isize, isize)) -> Self {
        let lane = strides.0.unsigned_abs().max(strides.1.unsigned_abs());
        let from = |bit: usize| {
            let pair = u128::from(open[bit / 64 + 1]) << 64 | u128::from(open[bit / 64]);
            (pair >> (bit % 64)) as u64
        };
        let opens = |beside: usize| from(beside) & !from(beside - 1);
        let stops = (0..).step_by(64).zip(&open).map(|(bit, &word)| match word {
            0 => u64::MAX,
            _ => !word | (from(bit - 1) & (opens(bit - lane) | opens(bit + lane))),
        });
        Self { stops: stops.collect(), open, origin, strides }
    }

    /// The open cells at which a run can stop.
    pub(super) fn corners(&self) -> impl Iterator<Item = Pos> + '_ {
        let (down, right) = (self.strides.0.unsigned_abs(), self.strides.1.unsigned_abs());
        let words = self.stops.iter().zip(&self.open).map(|(stops, open)| stops & open);
        (0..).step_by(64).zip(words).flat_map(move |(first, mut bits)| {
            std::iter::from_fn(move || {
                let bit = first + (bits != 0).then_some(bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                let offset = bit.abs_diff(self.origin);
                Some(match right {
                    1 => Pos::new(offset / down, offset % down),
                    _ => Pos::new(offset % right, offset / right),
                })
            })
        })
    }

    /// The steps from `pos` to the next stop, and whether that is an open cell.
    #[inline]
    pub(super) fn next_stop(&self, pos: Pos) -> (usize, bool) {
        let from = self.bit(pos);
        let stop = next_set(from + 1, |word| self.stops[word]);
        (stop - from, self.open[stop / 64] >> (stop % 64) & 1 == 1)
    }

    /// The steps that can be taken from `pos` before a wall is in the way.
    pub(super) fn room(&self, pos: Pos) -> usize {
        let next = self.bit(pos) + 1;
        next_set(next, |word| !self.open[word]) - next
    }

    #[inline]
    fn bit(&self, Pos { row, col }: Pos) -> usize {
        let (down, right) = self.strides;
        self.origin.wrapping_add_signed(row as isize * down + col as isize * right)
    }
}

/// The first bit that is set, from the bit `first` on.
#[inline]
fn next_set(first: usize, word: impl Fn(usize) -> u64) -> usize {
    let mut at = first / 64;
    let mut bits = word(at) & u64::MAX << (first % 64);
    while bits == 0 {
        at += 1;
        bits = word(at);
    }
    64 * at + bits.trailing_zeros() as usize
}
