//! States per depth, in a fixed number of bins that double in width as the search goes deeper.

use bfs_core::Side;

use super::json::side_number;

const BINS: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Histogram {
    /// A bin holds 2^`shift` depths.
    shift: u32,
    /// For each side, without the empty bins at the end.
    bins: [Vec<u64>; 2],
}

impl Histogram {
    pub(super) fn add(&mut self, side: Side, depth: u64) {
        while depth >> self.shift >= BINS as u64 {
            *self = Self { shift: self.shift + 1, bins: self.widened(1) };
        }
        let (bins, bin) = (&mut self.bins[side_number(side)], (depth >> self.shift) as usize);
        bins.resize(bins.len().max(bin + 1), 0);
        bins[bin] += 1;
    }

    pub(super) fn bin_width(&self) -> u64 {
        1 << self.shift
    }

    /// The counts, in the bins of a `later` state of this histogram.
    pub(super) fn bins_like(&self, later: &Self) -> [Vec<u64>; 2] {
        self.widened(later.shift - self.shift)
    }

    fn widened(&self, doublings: u32) -> [Vec<u64>; 2] {
        let merged = 1 << doublings.min(BINS.ilog2());
        let widen = |bins: &Vec<u64>| bins.chunks(merged).map(|chunk| chunk.iter().sum()).collect();
        self.bins.each_ref().map(widen)
    }
}
