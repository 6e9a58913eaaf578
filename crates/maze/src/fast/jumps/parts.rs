//! The connected parts of a map, so that a query between two of them needs no search.
//!
//! This is a flood fill that takes a whole stretch of a row at a time. Only one cell waits for each
//! stretch that it touches above and below, where a search would queue every cell.

use bfs_core::Direction::{Down, Left, Right, Up};
use bfs_core::Grid;

use crate::Terrain::{self, Wall};

const UNMARKED: u32 = 0;

/// A number for each open cell, which two cells share just if a route joins them. A diagonal step
/// never cuts a corner, so it joins nothing that straight steps do not.
pub(super) fn parts(terrain: &Grid<Terrain>) -> Grid<u32> {
    let mut parts = terrain.map(|&cell| if cell == Wall { u32::MAX } else { UNMARKED });
    let (mut part, mut waiting) = (UNMARKED, Vec::new());
    for first in terrain.cells() {
        if parts[first] == UNMARKED {
            part += 1;
            waiting.push(first);
        }
        while let Some(mut cell) = waiting.pop() {
            while parts[terrain.step(cell, Left)] == UNMARKED {
                cell = terrain.step(cell, Left);
            }
            let mut was_unmarked = [false; 2];
            while parts[cell] == UNMARKED {
                parts[cell] = part;
                for (side, was_unmarked) in [Up, Down].into_iter().zip(&mut was_unmarked) {
                    let beside = terrain.step(cell, side);
                    let is_unmarked = parts[beside] == UNMARKED;
                    if is_unmarked && !*was_unmarked {
                        waiting.push(beside);
                    }
                    *was_unmarked = is_unmarked;
                }
                cell = terrain.step(cell, Right);
            }
        }
    }
    parts
}
