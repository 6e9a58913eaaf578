//! A frame round a maze, or bars beside it, which must not be taken for its outer wall.
//!
//! Lines that are all wall or all open are peeled off each side of the picture. What lies beyond
//! the last open line is a frame, if it touches no wall on this side of that line.

use bfs_core::{Grid, Pos};

use crate::Terrain::{self, Open, Wall};

/// A side can be peeled further once its neighbors have been. This is enough for a double frame.
const ROUNDS: usize = 8;

/// How many lines are left out at the top, the left, the bottom and the right.
type Insets = [usize; 4];

/// `terrain` without its frame or bars, if it has any, and on how many sides they were.
pub(super) fn without_frame(terrain: &Grid<Terrain>) -> Option<(Grid<Terrain>, usize)> {
    let (rows, cols) = (terrain.rows(), terrain.cols());
    let is_empty =
        |[top, left, bottom, right]: Insets| top + bottom >= rows || left + right >= cols;
    // The line `depth` in from `side`, between the insets of the two sides next to it.
    let line = |side: usize, depth: usize, [top, left, bottom, right]: Insets| {
        let along = [left..cols - right, top..rows - bottom][side % 2].clone();
        along.map(move |at| match side {
            0 => terrain[Pos::new(depth, at)],
            1 => terrain[Pos::new(at, depth)],
            2 => terrain[Pos::new(rows - 1 - depth, at)],
            _ => terrain[Pos::new(at, cols - 1 - depth)],
        })
    };
    let is_all = |kind, side, depth, insets| line(side, depth, insets).all(|cell| cell == kind);

    let (mut peeled, mut cut, mut found) = ([0; 4], [0; 4], None);
    let (mut has_wall, mut has_bar) = ([false; 4], [false; 4]);
    for side in (0..4).cycle().take(4 * ROUNDS) {
        while !is_empty(peeled) {
            if is_all(Open, side, peeled[side], peeled) {
                (cut[side], has_bar[side]) = (peeled[side] + 1, has_wall[side]);
            } else if is_all(Wall, side, peeled[side], peeled) {
                has_wall[side] = true;
            } else {
                break;
            }
            peeled[side] += 1;
        }
        if is_empty(peeled) {
            break;
        }
        let bars = has_bar.iter().filter(|&&has_bar| has_bar).count();
        if bars > 0 && (0..4).all(|side| cut[side] == 0 || is_all(Open, side, cut[side] - 1, cut)) {
            found = Some((cut, bars));
        }
    }
    let ([top, left, bottom, right], bars) = found?;
    let mut inner = terrain.filled(Open);
    for row in top..rows - bottom {
        let span = left..cols - right;
        inner.row_mut(row)[span.clone()].copy_from_slice(&terrain.row(row)[span]);
    }
    Some((inner, bars))
}
