//! The history of a map: for each cell, when it was first pushed and when first popped.
//!
//! Those two times give the picture at any moment, in a size that depends on the map alone.

use base64::prelude::{Engine as _, BASE64_STANDARD};
use bfs_core::{Action, Cost, Event, Pos};
use itertools::Itertools;
use serde_json::{json, Value};

use super::links::{Link, Links};
use super::side_number;
use super::tally::Tally;
use crate::paint::{fraction, GROUPS};
use crate::{Coloring, Paint, Picture};

/// A cell takes 8 bytes, of which the ground, the tint and the link compress to very little. So a
/// page stays under 10 MB even if its times do not compress at all.
const MOST_GRID_CELLS: usize = 1 << 20;
const LONGEST_GRID_SIDE: usize = 4096;
/// Lanes can have more: a search moves along them, so neighbors share times and compress well.
const MOST_LANE_CELLS: usize = 1 << 21;
const MOST_LANES: usize = 64;
const DARKEST: u8 = u8::MAX;
/// A longer path is drawn only this far.
const LONGEST_ROUTE: usize = 1 << 21;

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
    links: Links,
}

/// Times are by the clock, which starts at 1, so 0 is never.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    pushed: u64,
    popped: u64,
    /// The side or the flood, as the coloring asks.
    tint: u8,
    /// The last way to it that was pushed before its first pop.
    cost: Cost,
    link: Link,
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
            links: Links::default(),
            ground: blocks.paints.into_iter().map(ground_code).collect(),
        }
    }

    /// Takes an event that `tally` has just seen, with the cells of its state and its parent.
    pub(super) fn record<S, M>(
        &mut self,
        event: &Event<'_, S, M>,
        tally: &Tally,
        place: Pos,
        parent: Option<Pos>,
    ) {
        let Some(index) = self.index(place) else { return };
        let mut visit = self.visits[index];
        match event.action() {
            _ if visit.popped != 0 => return,
            Action::Pop => visit.popped = tally.clock(),
            Action::Push | Action::PushFront => {
                if visit.pushed == 0 {
                    visit.pushed = tally.clock();
                    visit.tint = match self.coloring {
                        Coloring::Floods => {
                            (tally.floods().saturating_sub(1) % GROUPS.len() as u64) as u8
                        }
                        _ => side_number(event.side()) as u8,
                    };
                }
                visit.cost = event.cost();
                let parent = parent.map_or(Some((place, 0)), |parent| {
                    Some((parent, self.visits[self.index(parent)?].cost))
                });
                // A block of cells has no one parent.
                let parent = parent.filter(|_| self.block == 1);
                visit.link =
                    parent.map_or(0, |parent| self.links.between((place, visit.cost), parent));
            }
            _ => return,
        }
        self.visits[index] = visit;
    }

    /// `tick` turns the clock into the page's time, which fits 16 bits.
    pub(super) fn to_json(
        &self,
        tick: impl Fn(u64) -> usize,
        path: impl Iterator<Item = Pos>,
    ) -> Value {
        // Each cell of the path is given by its difference from the one before, which compresses.
        let path = path.take(LONGEST_ROUTE).map(|pos| [pos.row as i32, pos.col as i32]);
        let pairs = [[0, 0]].into_iter().chain(path).tuple_windows();
        let route =
            pairs.flat_map(|(from, to)| [0, 1].map(|axis| to[axis].wrapping_sub(from[axis])));

        let farthest = self.visits.iter().map(|visit| visit.cost).max().unwrap_or(0);
        let tints = self.visits.iter().map(|visit| match self.coloring {
            Coloring::Distance => {
                (fraction(visit.cost as usize, farthest as usize) * f64::from(DARKEST)) as u8
            }
            _ => visit.tint,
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
            "steps": self.links.to_json(),
            "route": pack(route.flat_map(i32::to_le_bytes)),
            "links": pack(self.visits.iter().flat_map(|visit| visit.link.to_le_bytes())),
            "ground": pack(self.ground.iter().copied()),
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
