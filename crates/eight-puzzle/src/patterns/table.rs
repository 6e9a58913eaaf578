//! One group's table, by breadth-first search from the goal of a smaller puzzle.
//!
//! There the other tiles are all alike and move for free. So it does not matter where the blank
//! is, only which *region* it is in: the group's tiles can wall the other cells into several.

use bfs_core::store::{dense, dense_with_undo};
use bfs_core::{Search, Space};

use crate::{Move, Shape};

/// A set of cells, one bit each.
type Cells = u16;

const TAKEN: u8 = u8::MAX;

/// The cell of each of the group's tiles, 4 bits for each, and the blank's region.
#[derive(Clone, Copy)]
struct Placing {
    places: u32,
    region: u8,
}

/// A tile goes one cell into the blank's region. The low half of `origin` is the tile's number in
/// its group, and the high half is the region that the blank was in.
#[derive(Clone, Copy)]
struct Slide {
    step: Move,
    origin: u8,
}

struct Abstraction {
    tiles: u8,
    /// For each cell, the cell that each move leads to, or else itself.
    targets: [[u8; 4]; 16],
    /// For each set of occupied cells, the region of every cell: from 0, or [`TAKEN`].
    regions: Vec<[u8; 16]>,
    most_regions: usize,
}

/// For every placing of the tiles whose `homes` are given, the fewest moves of theirs that bring them home.
pub(super) fn build(shape: Shape, homes: &[u8], blank: u8) -> Vec<u8> {
    let space = Abstraction::new(shape, homes.len() as u8);
    let places = homes.iter().rev().fold(0, |places, &home| places << 4 | u32::from(home));
    let goal = space.placing(places, space.occupied(places), blank);

    let len = 1 << (4 * homes.len());
    let index = |placing: &Placing| usize::from(placing.region) * len + placing.places as usize;
    let undo = |placing: &Placing, slide: &Slide| {
        let (places, _) = space.moved(placing.places, slide.origin & 15, slide.step.opposite());
        Placing { places, region: slide.origin >> 4 }
    };
    let store = dense_with_undo(len * space.most_regions, index, undo);

    let mut table = vec![u8::MAX; len];
    let complete = Search::new(&space).store(store).traverse([goal], |visit| {
        let entry = &mut table[visit.state().places as usize];
        *entry = (*entry).min(visit.depth() as u8);
    });
    debug_assert!(complete.is_ok(), "the search has no limits");
    table
}

impl Abstraction {
    fn new(shape: Shape, tiles: u8) -> Self {
        let targets: [[u8; 4]; 16] = std::array::from_fn(|cell| {
            Move::ALL.map(|step| shape.step(cell as u8, step).unwrap_or(cell as u8))
        });
        let (mut regions, mut most_regions) = (vec![[0; 16]; 1 << shape.cells()], 1);
        for (occupied, regions) in regions
            .iter_mut()
            .enumerate()
            .filter(|(occupied, _)| occupied.count_ones() == u32::from(tiles))
        {
            let is_free = |cell: &u8| occupied >> cell & 1 == 0;
            let search = Search::from_fn(|&cell: &u8, emit| {
                targets[usize::from(cell)]
                    .into_iter()
                    .filter(is_free)
                    .for_each(|next| emit((), next));
            });
            let free_cells = (0..shape.cells()).filter(is_free);
            let mut search = search.store(dense(16, |&cell: &u8| cell.into()));
            *regions = [TAKEN; 16];
            let label = |&cell: &u8, region| regions[usize::from(cell)] = region as u8;
            most_regions = most_regions.max(search.components(free_cells, label).unwrap_or(0));
        }
        Self { tiles, targets, regions, most_regions }
    }

    #[inline]
    fn occupied(&self, places: u32) -> Cells {
        (0..self.tiles).fold(0, |cells, tile| cells | 1 << cell_of(places, tile))
    }

    #[inline]
    fn placing(&self, places: u32, occupied: Cells, blank: u8) -> Placing {
        Placing { places, region: self.regions[usize::from(occupied)][usize::from(blank & 15)] }
    }

    /// The places after `tile` takes `step`, and its new cell. At the edge it stays where it is.
    #[inline]
    fn moved(&self, places: u32, tile: u8, step: Move) -> (u32, u8) {
        let from = cell_of(places, tile);
        let to = self.targets[usize::from(from)][step as usize];
        (places ^ u32::from(from ^ to) << (4 * tile), to)
    }
}

#[inline]
fn cell_of(places: u32, tile: u8) -> u8 {
    (places >> (4 * tile)) as u8 & 15
}

impl Space for Abstraction {
    type State = Placing;
    type Move = Slide;

    #[inline]
    fn successors(
        &self,
        &Placing { places, region }: &Placing,
        mut emit: impl FnMut(Slide, Placing),
    ) {
        let occupied = self.occupied(places);
        let regions = &self.regions[usize::from(occupied)];
        // A bit for each tile and step. Finding them all first leaves the processor nothing to guess.
        let mut slides = 0_u32;
        for tile in 0..self.tiles {
            for step in Move::ALL {
                let to = self.moved(places, tile, step).1;
                slides |=
                    u32::from(regions[usize::from(to & 15)] == region) << (4 * tile + step as u8);
            }
        }
        while slides != 0 {
            let bit = slides.trailing_zeros() as u8;
            let (tile, step) = (bit / 4, Move::ALL[usize::from(bit % 4)]);
            let (from, (places, to)) = (cell_of(places, tile), self.moved(places, tile, step));
            let slide = Slide { step, origin: region << 4 | tile };
            emit(slide, self.placing(places, occupied ^ 1 << from ^ 1 << to, from));
            slides &= slides - 1;
        }
    }
}
