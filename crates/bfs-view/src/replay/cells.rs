//! The history of a map: for each cell, when it was first pushed and when first popped.
//!
//! Those two times give the picture at any moment, in a size that depends on the map alone.

use base64::prelude::{Engine as _, BASE64_STANDARD};
use bfs_core::{Action, Cost, Event, Pos};
use itertools::{iproduct, Itertools};
use serde_json::{json, Value};

use super::counters::Counters;
use super::floors::Floors;
use super::json::side_number;
use super::links::{Links, OffsetNumber};
use crate::paint::{fraction, GROUPS};
use crate::{Coloring, Line, Paint, Picture};

/// A cell takes 11 bytes, of which the ground, the tint and the link compress to very little. So a
/// page stays under 10 MB even if its times do not compress at all.
const MOST_GRID_CELLS: usize = 1 << 20;
const LONGEST_GRID_SIDE: usize = 4096;
/// Lanes can have more: a search moves along them, so neighbors share times and compress well.
const MOST_LANE_CELLS: usize = 1 << 21;
const MOST_LANES: usize = 64;
/// The page has the same table, as `GROUND`.
const START: u8 = 2;
const BETWEEN_FLOORS: u8 = 5;
const DARKEST: u8 = u8::MAX;
/// A longer path is drawn only this far.
const LONGEST_ROUTE: usize = 1 << 21;

#[derive(Debug)]
pub(super) struct Map {
    /// Of the whole ground, before it was shrunk or cut.
    full_size: (usize, usize),
    rows: usize,
    cols: usize,
    /// Each of our cells stands for a square of the ground with this side.
    block: usize,
    coloring: Coloring,
    ground: Vec<u8>,
    labels: Vec<Line>,
    /// One floor after another.
    visits: Vec<History>,
    links: Links,
}

/// Times are by the clock, which starts at 1, so 0 is never.
#[derive(Clone, Copy, Debug, Default)]
struct History {
    pushed: u64,
    popped: u64,
    /// The side or the flood, as the coloring asks.
    tint: u32,
    /// The last way to it that was pushed before its first pop.
    cost: Cost,
    link: OffsetNumber,
}

impl Map {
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
            visits: vec![History::default(); blocks.paints.len()],
            links: Links::default(),
            labels: ground.labels().unwrap_or_default(),
            ground: blocks.paints.into_iter().map(ground_code).collect(),
        }
    }

    /// Takes an event that `counters` has just seen, with the cells of its state and its parent.
    pub(super) fn record<S, M>(
        &mut self,
        event: &Event<'_, S, M>,
        counters: &Counters,
        floors: &Floors,
        (place, parent): (Pos, Option<Pos>),
    ) {
        self.visits.resize(floors.count() * self.ground.len(), History::default());
        let Some(index) = self.index(floors, place) else { return };
        let mut visit = self.visits[index];
        match event.action() {
            _ if visit.popped != 0 => return,
            Action::Pop => visit.popped = counters.clock(),
            Action::Push | Action::PushFront => {
                if visit.pushed == 0 {
                    visit.pushed = counters.clock();
                    visit.tint = match self.coloring {
                        Coloring::Floods => counters.floods().saturating_sub(1) as u32,
                        _ => side_number(event.side()) as u32,
                    };
                }
                visit.cost = event.cost();
                let parent = parent.map_or(Some((place, 0)), |parent| {
                    Some((parent, self.cost_at(floors, parent)?))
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

    /// The cost of the way to `place`, if there is one yet.
    pub(super) fn cost_at(&self, floors: &Floors, place: Pos) -> Option<Cost> {
        let visit = self.visits.get(self.index(floors, place)?)?;
        (visit.pushed > 0).then_some(visit.cost)
    }

    /// `tick` turns the clock into the page's time, which fits 16 bits.
    pub(super) fn to_json(
        &self,
        floors: &Floors,
        tick: impl Fn(u64) -> usize,
        path: impl Iterator<Item = Pos>,
    ) -> Value {
        // Each cell of the path is given by its difference from the one before, which compresses.
        let path = path.take(LONGEST_ROUTE).map(|pos| [pos.row as i32, pos.col as i32]);
        let pairs = [[0, 0]].into_iter().chain(path).tuple_windows();
        let route =
            pairs.flat_map(|(from, to)| [0, 1].map(|axis| to[axis].wrapping_sub(from[axis])));

        let (rows, cols) = floors.size().unwrap_or((self.rows, self.cols));
        let indices = iproduct!(0..rows, 0..cols)
            .map(|(row, col)| self.index(floors, Pos::new(row * self.block, col * self.block)));
        let visit = |index: Option<usize>| self.visits.get(index?).copied();
        let visits = indices.clone().map(|index| visit(index).unwrap_or_default());
        let ground = indices.clone().map(|index| match index {
            None => BETWEEN_FLOORS,
            // The search starts on the first floor only.
            Some(index) => match self.ground[index % self.ground.len()] {
                START if index >= self.ground.len() => 0,
                code => code,
            },
        });
        let labels = indices.clone().enumerate().filter_map(|(cell, index)| {
            let label = self.labels.get(index? % self.ground.len())?;
            (label.width() > 0).then(|| json!([cell, label.text()]))
        });

        let farthest = self.visits.iter().map(|visit| visit.cost).max().unwrap_or(0);
        let tints = visits.clone().map(|visit| match self.coloring {
            Coloring::Distance => {
                (fraction(visit.cost as usize, farthest as usize) * f64::from(DARKEST)) as u32
            }
            _ => visit.tint,
        });
        let shade = |value: u8| Paint::Shade { value: value.into(), max: DARKEST.into() }.rgb();
        let (coloring, palette) = match self.coloring {
            Coloring::Sides => ("sides", Vec::new()),
            Coloring::Floods => ("floods", GROUPS.to_vec()),
            Coloring::Distance => ("distance", (0..=DARKEST).map(shade).collect()),
        };
        let times = |time: fn(&History) -> u64| {
            pack(visits.clone().flat_map(|visit| (tick(time(&visit)) as u16).to_le_bytes()))
        };

        json!({
            "fullSize": floors.size().unwrap_or(self.full_size),
            "rows": rows,
            "cols": cols,
            "floors": floors.to_json(),
            "labels": Value::from_iter(labels),
            "block": self.block,
            "coloring": coloring,
            "palette": palette,
            "farthest": farthest,
            "steps": self.links.to_json(),
            "route": pack(route.flat_map(i32::to_le_bytes)),
            "links": pack(visits.clone().flat_map(|visit| visit.link.to_le_bytes())),
            "ground": pack(ground),
            "tints": pack(tints.flat_map(u32::to_le_bytes)),
            "pushed": times(|visit| visit.pushed),
            "popped": times(|visit| visit.popped),
        })
    }

    fn index(&self, floors: &Floors, place: Pos) -> Option<usize> {
        let (floor, pos) = if floors.count() == 1 { (0, place) } else { floors.split(place)? };
        let (row, col) = (pos.row / self.block, pos.col / self.block);
        let is_drawn = floor < floors.count() && row < self.rows && col < self.cols;
        is_drawn.then(|| (floor * self.rows + row) * self.cols + col)
    }
}

fn ground_code(paint: Paint) -> u8 {
    match paint {
        Paint::Wall => 1,
        Paint::Start => START,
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
