//! The same ponds without a queue: join whole runs of water to the runs above them.
//!
//! ```text
//! above     . W W W . . W .      Two runs that touch do so where the later of them starts.
//! row       W W . . W W W .      With rows as bit masks, a few operations find all
//! contacts    ^     ^   ^        such places among 64 columns.
//! ```
//!
//! Each contact is one union in a disjoint-set forest of runs. A pond is a tree of that forest.
//!
//! Where corners count, two rows are taken as one *strip*. Its wet cells in columns next to each
//! other always touch, so a run is a stretch of columns with any water, and there are half as many.

use crate::{Field, Neighbors};

/// The number of ponds.
pub(crate) fn count(field: &Field, neighbors: Neighbors) -> usize {
    Forest::of(field, neighbors).trees
}

pub(crate) fn strips(field: &Field, neighbors: Neighbors) -> impl Iterator<Item = Strip<'_>> {
    let mut rows = field.rows();
    std::iter::from_fn(move || {
        let top = rows.next()?;
        let bottom = if neighbors == Neighbors::Eight { rows.next() } else { None };
        Some(Strip { top, bottom })
    })
}

/// One row, or two.
#[derive(Clone, Copy)]
pub(crate) struct Strip<'a> {
    top: &'a [u8],
    bottom: Option<&'a [u8]>,
}

impl<'a> Strip<'a> {
    pub(crate) fn rows(self) -> impl Iterator<Item = &'a [u8]> {
        [self.top].into_iter().chain(self.bottom)
    }

    /// The strip from left to right. Its runs are numbered on from `last_run`.
    pub(crate) fn words(self, mut last_run: u32) -> impl Iterator<Item = Stretch> + 'a {
        let (mut top, mut bottom) = (RowBits::default(), RowBits::default());
        let pairs = self.top.chunks(8).zip(self.bottom.unwrap_or(self.top).chunks(8));
        pairs.map(move |(upper, lower)| {
            (top, bottom) = (top.followed_by(word_of(upper)), bottom.followed_by(word_of(lower)));
            let starts = (top.wet | bottom.wet) & !(top.after_wet | bottom.after_wet);
            let word = Stretch { top, bottom, runs: RunStarts::new(starts, last_run) };
            last_run = word.runs.last();
            word
        })
    }
}

/// Up to 64 columns of a strip, the leftmost in the lowest bit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stretch {
    pub(crate) top: RowBits,
    pub(crate) bottom: RowBits,
    pub(crate) runs: RunStarts,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct RowBits {
    pub(crate) wet: u64,
    /// The cells whose left neighbor is wet.
    after_wet: u64,
}

impl RowBits {
    fn followed_by(self, wet: u64) -> Self {
        Self { wet, after_wet: wet << 1 | self.wet >> 63 }
    }

    pub(crate) fn starts(self) -> u64 {
        self.wet & !self.after_wet
    }

    fn contacts(self, above: Self, neighbors: Neighbors) -> u64 {
        let reach = |row: Self| match neighbors {
            Neighbors::Eight => row.wet | row.after_wet,
            Neighbors::Four => row.wet,
        };
        (self.starts() & reach(above)) | (above.starts() & reach(self))
    }
}

/// Where the runs of a word start.
#[derive(Clone, Copy, Default)]
pub(crate) struct RunStarts {
    starts: [u8; 8],
    /// How many start before each byte, and how many before the word.
    before_byte: [u8; 8],
    before: u32,
}

/// For each byte, how many of its bits are set up to each bit. Few processors can be assumed to
/// have an instruction that counts them.
static SET_UP_TO: [[u8; 8]; 256] = {
    let (mut table, mut entry) = ([[0; 8]; 256], 0);
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        table[byte][bit] = (byte & ((2 << bit) - 1)).count_ones() as u8;
        entry += 1;
    }
    table
};

impl RunStarts {
    fn new(starts: u64, before: u32) -> Self {
        let (starts, mut count) = (starts.to_le_bytes(), 0);
        let before_byte = starts.map(|byte| {
            let earlier = count;
            count += SET_UP_TO[usize::from(byte)][7];
            earlier
        });
        Self { starts, before_byte, before }
    }

    /// The last run that starts in or before `col`.
    #[inline(always)]
    pub(crate) fn at(&self, col: usize) -> u32 {
        let byte = col / 8 % 8;
        let within = SET_UP_TO[usize::from(self.starts[byte])][col % 8];
        self.before + u32::from(self.before_byte[byte]) + u32::from(within)
    }

    pub(crate) fn last(&self) -> u32 {
        self.at(63)
    }
}

/// Up to eight bytes, the first lowest.
#[inline]
fn word_of(bytes: &[u8]) -> u64 {
    let short = || bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    <[u8; 8]>::try_from(bytes).map_or_else(|_| short(), u64::from_le_bytes)
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn columns(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let col = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(col)
    })
}

/// Runs are numbered from 1, strip by strip. A parent is never later than its child, so the root
/// of a tree is the first run of its pond.
pub(crate) struct Forest {
    pub(crate) parents: Vec<u32>,
    pub(crate) trees: usize,
}

impl Forest {
    pub(crate) fn of(field: &Field, neighbors: Neighbors) -> Self {
        let (mut parents, mut joined) = (vec![0], 0);
        let mut strip_above = vec![Stretch::default(); field.cols.div_ceil(64)];
        for strip in strips(field, neighbors) {
            for (word, above) in strip.words(parents.len() as u32 - 1).zip(&mut strip_above) {
                parents.extend(parents.len() as u32..word.runs.last() + 1);
                for col in columns(word.top.contacts(above.bottom, neighbors)) {
                    joined +=
                        usize::from(join(&mut parents, above.runs.at(col), word.runs.at(col)));
                }
                *above = word;
            }
        }
        Self { trees: parents.len() - 1 - joined, parents }
    }
}

/// Joins the trees of two runs, and says whether they were two.
#[inline(always)]
fn join(parents: &mut [u32], one: u32, other: u32) -> bool {
    let (one, other) = (root(parents, one), root(parents, other));
    parents[one.max(other) as usize] = one.min(other);
    one != other
}

/// Most runs are within two links of their root. Taking those two unasked saves a branch that
/// the processor would often guess wrong.
#[inline(always)]
fn root(parents: &mut [u32], mut run: u32) -> u32 {
    loop {
        let grandparent = parents[parents[run as usize] as usize];
        parents[run as usize] = grandparent;
        if parents[grandparent as usize] == grandparent {
            return grandparent;
        }
        run = grandparent;
    }
}
