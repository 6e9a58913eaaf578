//! The same ponds without a queue: join whole runs of water to the runs above them.
//!
//! ```text
//! above     . W W W . . W .      Two runs that touch do so where the later of them starts.
//! row       W W . . W W W .      With rows as bit masks, a few operations find all
//! contacts    ^     ^   ^        such places among 64 columns.
//! ```
//!
//! Each contact is one union in a disjoint-set forest of runs. A pond is a tree of that forest.

use bfs_core::Grid;

use crate::model::word_of;
use crate::{Field, Neighbors};

impl Field {
    /// The number of ponds.
    pub fn count(&self, neighbors: Neighbors) -> usize {
        Forest::of(self, neighbors).trees
    }

    /// The number of cells in each pond, in the reading order of their first cells.
    pub fn sizes(&self, neighbors: Neighbors) -> Vec<u32> {
        let mut painter = Forest::of(self, neighbors).into_painter();
        let (mut sizes, mut labels) = (vec![0; painter.ponds + 1], vec![0; self.cols]);
        for row in self.rows() {
            painter.paint(row, &mut labels);
            labels.iter().for_each(|&pond| sizes[pond as usize] += 1);
        }
        sizes.remove(0);
        sizes
    }

    /// Each cell's pond, numbered from 1 in the order of [`Field::sizes`], or 0 where it is dry.
    pub fn labels(&self, neighbors: Neighbors) -> Grid<u32> {
        let mut painter = Forest::of(self, neighbors).into_painter();
        let mut labels = self.grid_of(0);
        for (index, row) in self.rows().enumerate() {
            painter.paint(row, labels.row_mut(index));
        }
        labels
    }
}

/// Up to 64 columns of a row, the leftmost in the lowest bit.
#[derive(Clone, Copy, Default)]
struct Word {
    wet: u64,
    /// The cells whose left neighbor is wet.
    after_wet: u64,
    runs_before: u32,
}

impl Word {
    fn starts(self) -> u64 {
        self.wet & !self.after_wet
    }

    /// The last run that starts in or before the columns of `prefix`.
    fn run_at(self, prefix: u64) -> u32 {
        self.runs_before + (self.starts() & prefix).count_ones()
    }

    fn contacts(self, above: Self, neighbors: Neighbors) -> u64 {
        let reach = |word: Self| match neighbors {
            Neighbors::Eight => word.wet | word.after_wet,
            Neighbors::Four => word.wet,
        };
        (self.starts() & reach(above)) | (above.starts() & reach(self))
    }
}

/// Runs are numbered from 1 in reading order. A parent is never later than its child, so the root
/// of a tree is the first run of its pond.
struct Forest {
    parents: Vec<u32>,
    trees: usize,
}

impl Forest {
    fn of(field: &Field, neighbors: Neighbors) -> Self {
        let mut forest = Self { parents: vec![0], trees: 0 };
        let mut row_above = vec![Word::default(); field.cols.div_ceil(64)];
        for row in field.rows() {
            let mut carry = 0;
            for (bytes, above) in row.chunks(8).zip(&mut row_above) {
                let (wet, known) = (word_of(bytes), forest.parents.len() as u32);
                let word = Word { wet, after_wet: wet << 1 | carry, runs_before: known - 1 };
                let new_runs = word.starts().count_ones();
                forest.parents.extend(known..known + new_runs);
                forest.trees += new_runs as usize;

                let mut contacts = word.contacts(*above, neighbors);
                while contacts != 0 {
                    let prefix = contacts ^ (contacts - 1);
                    forest.join(above.run_at(prefix), word.run_at(prefix));
                    contacts &= !prefix;
                }
                (*above, carry) = (word, wet >> 63);
            }
        }
        forest
    }

    #[inline(always)]
    fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other) as usize] = one.min(other);
        self.trees -= usize::from(one != other);
    }

    /// Most runs are within two links of their root. Taking those two unasked saves a branch that
    /// the processor would often guess wrong.
    #[inline(always)]
    fn root(&mut self, mut run: u32) -> u32 {
        loop {
            let grandparent = self.parents[self.parents[run as usize] as usize];
            self.parents[run as usize] = grandparent;
            if self.parents[grandparent as usize] == grandparent {
                return grandparent;
            }
            run = grandparent;
        }
    }

    /// Replaces each run's parent by its pond. Parents come first, so theirs are known in time.
    fn into_painter(self) -> Painter {
        let (mut pond_of, mut ponds) = (self.parents, 0);
        for run in 1..pond_of.len() {
            let parent = pond_of[run] as usize;
            ponds += u32::from(parent == run);
            pond_of[run] = ponds;
            pond_of[run] = pond_of[parent];
        }
        Painter { pond_of, ponds: self.trees, run: 0 }
    }
}

/// Labels the rows, from the top, by counting their runs again.
struct Painter {
    pond_of: Vec<u32>,
    ponds: usize,
    run: usize,
}

impl Painter {
    fn paint(&mut self, row: &[u8], labels: &mut [u32]) {
        let (pond_of, mut run, mut after_wet) = (&self.pond_of[..], self.run, 0);
        for (bytes, labels) in row.chunks(8).zip(labels.chunks_mut(64)) {
            let mut bits = word_of(bytes);
            for label in labels {
                let wet = bits as usize & 1;
                run += wet & !after_wet;
                // Run 0 is no run, and its pond is 0.
                *label = pond_of[run * wet];
                (after_wet, bits) = (wet, bits >> 1);
            }
        }
        self.run = run;
    }
}
