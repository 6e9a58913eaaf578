//! What was drawn into a maze in another color than its walls: dots, arrows or a solution.

use bfs_cli::Scan;
use bfs_core::{Adjacency, Cell, Direction, Grid, Pos};
use itertools::iproduct;

use crate::parse::pieces::{pieces, Piece};

/// A tint this far from another is a color of its own.
const VIVID: f32 = 64.0;

/// The ink of `picture`: what is darker than `limit`, and what has a color that the paper has not.
pub(super) fn ink(picture: &Scan, limit: u16) -> Grid<bool> {
    let mut ink = picture.darker_than(limit);
    if !picture.is_parted && !picture.is_noisy {
        let colored = picture.tints.cells_where(|&tint| distance(tint, [0, 0]) >= 2.0 * VIVID);
        colored.for_each(|cell| ink[cell] = true);
    }
    ink
}

/// The pieces in other colors than the paper and most strokes of `ink`, the greenest first.
pub(super) fn blots(picture: &Scan, ink: &Grid<bool>, limit: u16) -> Vec<Piece> {
    let (Scan { shades, tints, .. }, inked) = (picture, Vec::from_iter(ink.cells_where(|&is| is)));
    let strokes = inked.chunk_by(|&at, &next| ink.step(at, Direction::Right) == next);
    let darkest = strokes.filter_map(|stroke| stroke.iter().min_by_key(|&&at| shades[at]));
    let mut strokes = Vec::from_iter(darkest.map(|&at| tints[at]));
    let wall = [0, 1].map(|part| {
        strokes.sort_unstable_by_key(|tint| tint[part]);
        strokes.get(strokes.len() / 2).map_or(0, |tint| tint[part])
    });
    let (color, shade) = (|at: Cell| distance(tints[at], wall), |at: Cell| f32::from(shades[at]));

    // A color in all four corners is that of a desk or a frame, which was not drawn into the maze.
    let mut corners =
        iproduct!([0, ink.rows() - 1], [0, ink.cols() - 1]).map(|(row, col)| Pos::new(row, col));
    let desk = tints[Pos::new(0, 0)];
    let has_desk = corners.all(|at| ink[at] && distance(tints[at], desk) < VIVID);
    let is_vivid =
        |tint| distance(tint, wall) >= VIVID && !(has_desk && distance(tint, desk) < VIVID);
    let vivid = tints.map(|&tint| is_vivid(tint)).with_border(false);
    let (mut blots, mut is_seen) = (pieces(&vivid, Adjacency::Eight), ink.filled(false));
    blots.sort_by_key(|blot| tints[blot.cells[blot.cells.len() / 2]][0] / 64);
    for Piece { cells, .. } in &mut blots {
        // Blur mixes a blot with what is near it. A pixel that is much darker than its share of
        // the color explains is still a wall.
        let purest = *cells.iter().max_by_key(|&&at| color(at) as u16).unwrap_or(&cells[0]);
        let darkening = (f32::from(picture.paper) - shade(purest)) / color(purest);
        let is_alike = |at| distance(tints[at], tints[purest]) < distance(tints[at], wall);
        let is_explained =
            |at| is_alike(at) && shade(at) + darkening * color(at) + 8.0 >= limit.into();
        for (cell, down, right) in iproduct!(std::mem::take(cells), -2..=2, -2..=2) {
            let Some(at) = ink.offset(cell, down, right) else { continue };
            let is_own = (vivid[at] && !picture.is_noisy) || (ink[at] && is_explained(at));
            cells.extend((is_own && !std::mem::replace(&mut is_seen[at], true)).then_some(at));
        }
    }
    blots
}

/// How far `tint` is from any blend of the paper with `wall`, whose own tint may be thinned.
fn distance(tint: [i16; 2], wall: [i16; 2]) -> f32 {
    let ([red, blue], [wall_red, wall_blue]) = (tint.map(f32::from), wall.map(f32::from));
    let along = (red * wall_red + blue * wall_blue) / (wall_red.powi(2) + wall_blue.powi(2) + 1.0);
    let along = along.clamp(0.0, 2.5);
    let (red, blue) = (red - along * wall_red, blue - along * wall_blue);
    red.abs().max(blue.abs()).max((red - blue).abs())
}
