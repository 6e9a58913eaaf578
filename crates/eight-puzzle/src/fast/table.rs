//! One group's table, by breadth-first search from the goal of a smaller puzzle.
//!
//! There the other tiles are all alike and move for free. So it does not matter where the blank
//! is, only which *region* it is in: the group's tiles can wall the other cells into several.
//!
//! The search goes a layer at a time. Each slide is written at the end of the next layer, and the
//! end moves on only if the placing is new, so the processor has no `if` to guess.

use bfs_core::Search;

use super::tiles::steps;
use crate::Shape;

/// A set of cells, one bit each.
type Cells = u16;

/// The cell of each of the group's tiles, 4 bits for each; all those cells; and the blank's region.
#[derive(Clone, Copy, Default)]
struct GroupState {
    places: u32,
    occupied: Cells,
    region: Cells,
}

/// Writes into `table`, for every placing of the tiles whose `homes` are given, the fewest moves
/// of theirs that bring them home.
pub(super) fn fill(table: &mut [u8], shape: Shape, homes: &[u8], blank: u8) {
    let (neighbors, regions) = (neighbors(shape), regions(shape, homes.len()));
    let places = homes.iter().rev().fold(0, |places, &home| places << 4 | u32::from(home));
    let occupied = homes.iter().fold(0, |cells, home| cells | 1 << home);
    let region = regions[usize::from(occupied)][usize::from(blank)];

    let table = &mut table[..1 << (4 * homes.len())];
    table.fill(u8::MAX);
    // For each value of `places`, the cells in which the blank has been seen.
    let mut seen: Vec<Cells> = vec![0; table.len()];
    seen[places as usize] = region;
    let (mut layer, mut next, mut depth) =
        (vec![GroupState { places, occupied, region }], Vec::new(), 0);
    while !layer.is_empty() {
        let mut len = 0;
        for &GroupState { places, occupied, region } in &layer {
            table[places as usize] = table[places as usize].min(depth);
            // The slides into the region: 16 bits for each of up to five tiles.
            let cell_of = |tile: usize| places as usize >> (4 * tile) & 15;
            let targets = |tile| u128::from(neighbors[cell_of(tile)] & region) << (16 * tile);
            let mut slides: u128 = (0..homes.len()).map(targets).sum();
            if next.len() < len + 20 {
                next.resize(2 * len + 20, GroupState::default());
            }
            while slides != 0 {
                let bit = slides.trailing_zeros() as usize;
                let (tile, from, to) = (bit / 16, cell_of(bit / 16), bit % 16);
                let places = places ^ ((from ^ to) as u32) << (4 * tile);
                let occupied = occupied ^ 1 << from ^ 1 << to;
                let region = regions[usize::from(occupied)][from];
                next[len] = GroupState { places, occupied, region };
                len += usize::from(seen[places as usize] & region == 0);
                seen[places as usize] |= region;
                slides &= slides - 1;
            }
        }
        next.truncate(len);
        (layer, next, depth) = (next, layer, depth + 1);
    }
}

fn neighbors(shape: Shape) -> [Cells; 16] {
    steps(shape).map(|cells| cells.into_iter().flatten().map(|cell| 1 << cell).sum())
}

/// For each set of cells that so many `tiles` can occupy, the region of each of the other cells.
fn regions(shape: Shape, tiles: usize) -> Vec<[Cells; 16]> {
    let (steps, mut regions) = (steps(shape), vec![[0; 16]; 1 << shape.cells()]);
    let sets = regions.iter_mut().enumerate().filter(|(set, _)| set.count_ones() as usize == tiles);
    for (occupied, regions) in sets {
        let is_free = |cell: &u8| occupied >> cell & 1 == 0;
        let free_cells = || (0..shape.cells() as u8).filter(is_free);
        let search = Search::from_successors(|&cell: &u8| {
            steps[usize::from(cell)].into_iter().flatten().filter(is_free)
        });
        let (mut numbers, mut members) = ([0; 16], [0; 16]);
        let label = |&cell: &u8, number: usize| {
            numbers[usize::from(cell)] = number;
            members[number] |= 1 << cell;
        };
        let mut search = search.dense(16, |&cell| cell.into());
        search.components(free_cells(), label).expect("the search has no limits");
        free_cells().map(usize::from).for_each(|cell| regions[cell] = members[numbers[cell]]);
    }
    regions
}
