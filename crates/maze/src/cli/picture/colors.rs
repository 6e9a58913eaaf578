//! What was drawn into a maze in another color than its walls: dots, arrows or a solution.

use bfs_cli::Scan;
use bfs_core::{Adjacency, Cell, Grid, Pos};
use itertools::iproduct;

use crate::parse::enclosure::{flood, Door, Extent};

type Tint = [i16; 2];

/// A tint this far from another is a color of its own. One that is nearer may be its blurred edge.
const VIVID: f32 = 64.0;
const FAINT: f32 = 14.0;

/// Touching pixels of other colors than the walls and the paper.
#[derive(Default)]
pub(super) struct Blot {
    pub(super) cells: Vec<Cell>,
    /// The blurred edge round those, which is no darker than they are.
    pub(super) fringe: Vec<Cell>,
    /// Its green less its red.
    pub(super) greenness: i64,
    extent: Extent,
}

impl Blot {
    /// Where this is, if it is small and about as wide as it is high.
    pub(super) fn as_dot(&self, picture: &Scan) -> Option<Door> {
        let (height, width) = (self.extent.rows.len(), self.extent.cols.len());
        let most = (picture.shades.rows().min(picture.shades.cols()) / 4).max(1);
        let [first, last] = self.extent.corners();
        let middle = Pos::new(first.row.midpoint(last.row), first.col.midpoint(last.col));
        let is_dot = height.max(width) <= most && 2 * height.max(width) <= 5 * height.min(width);
        is_dot.then_some(Door { middle, width: height.max(width) })
    }
}

/// The ink of `picture`: what is darker than `limit`, and what has a color that the paper has not.
pub(super) fn ink(picture: &Scan, tints: &Grid<Tint>, limit: u16) -> Grid<bool> {
    let mut ink = picture.darker_than(limit);
    if !picture.is_parted && !picture.is_noisy {
        let colored = tints.cells_where(|&tint| distance(tint, [0, 0]) >= 2.0 * VIVID);
        colored.for_each(|cell| ink[cell] = true);
    }
    ink
}

/// The blots of `picture`. The color of the walls is the usual one of the outermost `ink`.
pub(super) fn blots(picture: &Scan, tints: &Grid<Tint>, ink: &Grid<bool>) -> Vec<Blot> {
    let mut outermost = Vec::new();
    for row in 0..ink.rows() {
        let (is_ink, shades) = (ink.row(row), picture.shades.row(row));
        let darkest = |cols: &mut dyn Iterator<Item = usize>| {
            let run = cols.skip_while(|&col| !is_ink[col]).take_while(|&col| is_ink[col]);
            run.min_by_key(|&col| shades[col]).map(|col| tints.row(row)[col])
        };
        outermost.extend(darkest(&mut (0..ink.cols())));
        outermost.extend(darkest(&mut (0..ink.cols()).rev()));
    }
    let wall = [0, 1].map(|part| {
        outermost.sort_by_key(|tint| tint[part]);
        outermost.get(outermost.len() / 2).map_or(0, |tint| tint[part])
    });

    let vivid = tints.map(|&tint| distance(tint, wall) >= VIVID).with_border(false);
    let mut blots: Vec<Blot> = Vec::new();
    flood(
        &vivid,
        Adjacency::Eight,
        |&is| is,
        vivid.cells_where(|&is| is),
        |cell, number| {
            blots.resize_with(number + 1, Blot::default);
            blots[number].cells.push(cell);
            blots[number].extent.add(vivid.pos(cell));
            blots[number].greenness -= i64::from(tints[cell][0]);
        },
    );
    let mut is_taken = vivid;
    for blot in &mut blots {
        let shade = |cell: Cell| usize::from(picture.shades[cell]);
        let usual = blot.cells.iter().map(|&cell| shade(cell)).sum::<usize>() / blot.cells.len();
        // A JPEG smears the color over any wall nearby, but leaves that wall its shade.
        let is_light = |cell: Cell| !picture.is_noisy || 2 * shade(cell) >= usual;
        blot.cells.retain(|&cell| is_light(cell));
        for (&cell, down, right) in iproduct!(&blot.cells, -2..=2, -2..=2) {
            let Some(near) = tints.offset(cell, down, right) else { continue };
            let is_edge = 4 * shade(near) >= 3 * usual && distance(tints[near], wall) >= FAINT;
            if is_edge && !std::mem::replace(&mut is_taken[near], true) {
                blot.fringe.push(near);
            }
        }
        blot.greenness /= blot.cells.len() as i64;
    }
    blots
}

/// How far `tint` is from any blend of the paper with `wall`, whose own tint may be thinned.
fn distance(tint: Tint, wall: Tint) -> f32 {
    let ([red, blue], [wall_red, wall_blue]) = (tint.map(f32::from), wall.map(f32::from));
    let along = (red * wall_red + blue * wall_blue) / (wall_red.powi(2) + wall_blue.powi(2) + 1.0);
    let along = along.clamp(0.0, 2.5);
    let (red, blue) = (red - along * wall_red, blue - along * wall_blue);
    red.abs().max(blue.abs()).max((red - blue).abs())
}
