//! The history of a map: for each cell, when it was first pushed and when first popped.
//!
//! Those two times give the picture at any moment, in a size that depends on the map alone.

use base64::prelude::{Engine as _, BASE64_STANDARD};
use bfs_core::{Action, Cost, Event, Pos};
use serde_json::{json, Value};

use super::side_number;
use super::tally::Tally;
use crate::paint::{fraction, GROUPS};
use crate::{Coloring, Paint, Picture};

/// A cell takes 6 bytes, or 8 in base 64: under 10 MB in all even if nothing compresses.
const MOST_GRID_CELLS: usize = 1 << 20;
const LONGEST_GRID_SIDE: usize = 4096;
/// Lanes can have more: a search moves along them, so neighbors share times and compress well.
const MOST_LANE_CELLS: usize = 1 << 21;
const MOST_LANES: usize = 64;
const DARKEST: u8 = u8::MAX;
/// Added to a cell's ground code.
const ON_PATH: u8 = 8;

#[derive(Debug)]
pub(super) struct Cells {
    /// Of the whole ground, before it was shrunk or cut.
    full_size: (usize, usize),
    rows: usize,
    cols: usize,
    /// Each of our cells stands for a square of the ground with this side.
    block: usize,
    coloring: Coloring,
    ground: Vec<u8>,
    visits: Vec<Visit>,
}

/// Times are by the clock, which starts at 1, so 0 is never.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    pushed: u64,
    popped: u64,
    /// The side, flood or distance, as the coloring asks.
    tint: Cost,
}

impl Cells {
    pub(super) fn new(ground: &Picture<'_>, as_lanes: bool, coloring: Coloring) -> Self {
        let full_size @ (rows, cols) = ground.size();
        let (block, blocks) = if as_lanes {
            let lanes = rows.min(MOST_LANES);
            (1, ground.corner(lanes, MOST_LANE_CELLS / lanes.max(1)).shrink(1, 1))
        } else {
            let mut block = rows.max(cols).div_ceil(LONGEST_GRID_SIDE).max(1);
            while rows.div_ceil(block) * cols.div_ceil(block) > MOST_GRID_CELLS {
                block += 1;
            }
            (block, ground.shrink(block, block))
        };
        Self {
            full_size,
            rows: blocks.rows,
            cols: blocks.cols,
            block,
            coloring,
            visits: vec![Visit::default(); blocks.paints.len()],
            ground: blocks.paints.into_iter().map(ground_code).collect(),
        }
    }

    /// Takes an event that `tally` has just seen.
    pub(super) fn record<S>(&mut self, event: &Event<'_, S>, tally: &Tally, place: Pos) {
        let Some(index) = self.index(place) else { return };
        let visit = &mut self.visits[index];
        let first_time = match event.action() {
            Action::Push | Action::PushFront => &mut visit.pushed,
            Action::Pop => &mut visit.popped,
            _ => return,
        };
        if *first_time == 0 {
            *first_time = tally.clock();
            visit.tint = match self.coloring {
                Coloring::Sides => side_number(event.side()) as Cost,
                Coloring::Floods => tally.floods().saturating_sub(1) % GROUPS.len() as Cost,
                Coloring::Distance => event.cost(),
            };
        }
    }

    /// `tick` turns the clock into the page's time, which fits 16 bits.
    pub(super) fn to_json(
        &self,
        tick: impl Fn(u64) -> usize,
        path: impl Iterator<Item = Pos>,
    ) -> Value {
        let mut ground = self.ground.clone();
        path.filter_map(|place| self.index(place)).for_each(|index| ground[index] |= ON_PATH);

        let farthest = self.visits.iter().map(|visit| visit.tint).max().unwrap_or(0);
        let tints = self.visits.iter().map(|visit| match self.coloring {
            Coloring::Distance => {
                (fraction(visit.tint as usize, farthest as usize) * f64::from(DARKEST)) as u8
            }
            _ => visit.tint as u8,
        });
        let shade = |value: u8| Paint::Shade { value: value.into(), max: DARKEST.into() }.rgb();
        let (coloring, palette) = match self.coloring {
            Coloring::Sides => ("sides", Vec::new()),
            Coloring::Floods => ("floods", GROUPS.to_vec()),
            Coloring::Distance => ("distance", (0..=DARKEST).map(shade).collect()),
        };
        let times = |time: fn(&Visit) -> u64| {
            pack(self.visits.iter().flat_map(|visit| (tick(time(visit)) as u16).to_le_bytes()))
        };

        json!({
            "fullSize": self.full_size,
            "rows": self.rows,
            "cols": self.cols,
            "block": self.block,
            "coloring": coloring,
            "palette": palette,
            "farthest": farthest,
            "ground": pack(ground),
            "tints": pack(tints),
            "pushed": times(|visit| visit.pushed),
            "popped": times(|visit| visit.popped),
        })
    }

    fn index(&self, place: Pos) -> Option<usize> {
        let (row, col) = (place.row / self.block, place.col / self.block);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }
}

/// The page has the same table, as `GROUND`.
fn ground_code(paint: Paint) -> u8 {
    match paint {
        Paint::Wall => 1,
        Paint::Start => 2,
        Paint::Goal => 3,
        Paint::Source => 4,
        _ => 0,
    }
}

/// Bytes as text, in a compression that browsers can undo by themselves.
fn pack(bytes: impl IntoIterator<Item = u8>) -> String {
    const EFFORT: u8 = 4;
    let bytes = Vec::from_iter(bytes);
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, EFFORT))
}
