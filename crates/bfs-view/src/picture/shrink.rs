//! Scaling down. Averaging would wash out a path one cell wide, so each block elects one paint.

use bfs_core::Pos;

use super::Picture;
use crate::Paint;

/// Sources are landmarks only while at most one block in this many holds one.
const RARE: usize = 4;

/// A picture with one paint for each block of cells.
pub(crate) struct Blocks {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// In reading order.
    pub(crate) paints: Vec<Paint>,
}

impl Picture<'_> {
    /// The picture in blocks of `height` by `width` cells, both at least 1.
    pub(crate) fn shrink(&self, height: usize, width: usize) -> Blocks {
        let (rows, cols) = (self.rows.div_ceil(height), self.cols.div_ceil(width));
        let mut paints = Vec::with_capacity(rows * cols);
        let mut with_source = Vec::new();
        for top in (0..self.rows).step_by(height) {
            let mut ballots = vec![Ballot::BLANK; cols];
            for row in (top..self.rows).take(height) {
                for (ballot, left) in ballots.iter_mut().zip((0..self.cols).step_by(width)) {
                    for col in (left..self.cols).take(width) {
                        ballot.vote((self.paint)(Pos::new(row, col)));
                    }
                }
            }
            for ballot in ballots {
                if ballot.landmark == Paint::Source {
                    with_source.push(paints.len());
                }
                paints.push(ballot.winner());
            }
        }
        if with_source.len() * RARE <= paints.len() {
            with_source.into_iter().for_each(|block| paints[block] = Paint::Source);
        }
        Blocks { rows, cols, paints }
    }
}

/// The votes of one block's cells.
#[derive(Clone)]
struct Ballot {
    /// The most important paint so far.
    landmark: Paint,
    /// For each kind of ground: its votes, and the latest cell of that kind.
    grounds: [(usize, Paint); 4],
}

impl Ballot {
    const BLANK: Self = Self { landmark: Paint::Empty, grounds: [(0, Paint::Empty); 4] };

    fn vote(&mut self, paint: Paint) {
        if importance(paint) > importance(self.landmark) {
            self.landmark = paint;
        }
        // Half of a maze is wall. With equal votes, walls would hide how far the search got.
        let (kind, votes) = match paint {
            Paint::Wall => (0, 1),
            Paint::Empty => (1, 3),
            Paint::Source => (2, 3),
            _ => (3, 4),
        };
        self.grounds[kind] = (self.grounds[kind].0 + votes, paint);
    }

    fn winner(&self) -> Paint {
        if importance(self.landmark) > importance(Paint::Source) {
            return self.landmark;
        }
        self.grounds.iter().max_by_key(|ground| ground.0).map_or(Paint::Empty, |ground| ground.1)
    }
}

fn importance(paint: Paint) -> u8 {
    match paint {
        Paint::Start => 4,
        Paint::Goal => 3,
        Paint::Path => 2,
        Paint::Source => 1,
        _ => 0,
    }
}
