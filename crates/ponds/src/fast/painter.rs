//! From the forest of `runs.rs` to a label for each cell, one strip at a time.
//!
//! Ponds are numbered in the reading order of their first cells. So the new ponds that reach a
//! strip's top row are numbered first, and then those that begin in its bottom row.

use bfs_core::Grid;

use super::runs::{columns, strips, Forest, Stretch, Strip};
use crate::{Field, Neighbors};

/// What [`Field::sizes`] gives.
pub fn sizes(field: &Field, neighbors: Neighbors) -> Vec<u32> {
    let forest = Forest::of(field, neighbors);
    let (mut sizes, mut labels) = (vec![0; forest.trees + 1], vec![0; field.cols]);
    let mut painter = Painter::new(forest, field.cols);
    for strip in strips(field, neighbors) {
        painter.take_up(strip);
        for row in strip.rows() {
            painter.paint(row, &mut labels);
            labels.iter().for_each(|&pond| sizes[pond as usize] += 1);
        }
    }
    sizes.remove(0);
    sizes
}

/// What [`Field::labels`] gives.
pub fn labels(field: &Field, neighbors: Neighbors) -> Grid<u32> {
    let mut painter = Painter::new(Forest::of(field, neighbors), field.cols);
    let (mut labels, mut painted) = (field.grid_of(0), 0);
    for strip in strips(field, neighbors) {
        painter.take_up(strip);
        for row in strip.rows() {
            painter.paint(row, labels.row_mut(painted));
            painted += 1;
        }
    }
    labels
}

/// Marks a run's entry as the number of its pond, and no longer that of its parent.
const POND: u32 = 1 << 31;

/// For each byte of a row, a mask for each cell that keeps a pond's number only if the cell is wet.
static MASKS: [[u32; 8]; 256] = {
    let (mut table, mut entry) = ([[0; 8]; 256], 0);
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        table[byte][bit] = (byte as u32 >> bit & 1) * !POND;
        entry += 1;
    }
    table
};

struct Painter {
    entries: Vec<u32>,
    ponds: u32,
    /// The strip that was taken up last, and the entry of the run in each of its columns.
    words: Vec<Stretch>,
    column_ponds: Vec<[u32; 64]>,
}

impl Painter {
    fn new(forest: Forest, cols: usize) -> Self {
        let words = cols.div_ceil(64);
        let (words, column_ponds) = (vec![Stretch::default(); words], vec![[0; 64]; words]);
        Self { entries: forest.parents, ponds: 0, words, column_ponds }
    }

    /// Finds the pond of each column of the next `strip`, so that its rows can be painted.
    fn take_up(&mut self, strip: Strip<'_>) {
        let (entries, mut ponds) = (&mut self.entries[..], self.ponds);
        let mut last = self.words.last().map_or(0, |word| word.runs.last());
        let first = last + 1;
        for (word, above) in strip.words(last).zip(&mut self.words) {
            // A parent comes before its child, so it has its pond or its root already.
            for run in last + 1..word.runs.last() + 1 {
                entries[run as usize] = entries[entries[run as usize] as usize];
            }
            last = word.runs.last();
            for col in columns(word.top.starts() & !above.bottom.wet) {
                number(entries, word.runs.at(col), &mut ponds);
            }
            *above = word;
        }
        (first..last + 1).for_each(|run| number(entries, run, &mut ponds));
        for (word, ponds) in self.words.iter().zip(&mut self.column_ponds) {
            for (byte, ponds) in ponds.chunks_exact_mut(8).enumerate() {
                for (bit, pond) in ponds.iter_mut().enumerate() {
                    *pond = entries[word.runs.at(8 * byte + bit) as usize];
                }
            }
        }
        self.ponds = ponds;
    }

    fn paint(&self, row: &[u8], labels: &mut [u32]) {
        let paint_byte = |at: usize, labels: &mut [u32]| {
            let (ponds, masks) =
                (&self.column_ponds[at / 8][at % 8 * 8..], MASKS[usize::from(row[at])]);
            for ((label, pond), mask) in labels.iter_mut().zip(ponds).zip(masks) {
                *label = pond & mask;
            }
        };
        // Whole bytes go first. Their length is known, so they become vector instructions.
        let (whole, rest) = labels.split_at_mut(labels.len() / 8 * 8);
        whole.chunks_exact_mut(8).enumerate().for_each(|(at, labels)| paint_byte(at, labels));
        if !rest.is_empty() {
            paint_byte(whole.len() / 8, rest);
        }
    }
}

/// Gives `run` the pond of its root, which gets the next number if it has none.
#[inline(always)]
fn number(entries: &mut [u32], run: u32, ponds: &mut u32) {
    let entry = entries[run as usize];
    let root = if entry & POND == 0 { entry } else { run } as usize;
    let is_new = entries[root] & POND == 0;
    *ponds += u32::from(is_new);
    let pond = if is_new { POND | *ponds } else { entries[root] };
    (entries[root], entries[run as usize]) = (pond, pond);
}
