//! One group's table, by breadth-first search from the goal of a smaller puzzle.
//!
//! There the other tiles are all alike and move for free. So it does not matter where the blank
//! is, only which *region* it is in: the group's tiles can wall the other cells into several.

use bfs_core::store::Dense;
use bfs_core::{Search, Space};

use crate::{Move, Shape, Sliding};

/// A set of cells, one bit each.
type Cells = u16;

/// Five tiles cut a board into this many regions at most.
const MOST_REGIONS: usize = 6;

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
    sliding: Sliding,
    /// For each set of occupied cells, the regions of the others.
    regions: Vec<[Cells; MOST_REGIONS]>,
}

/// For every placing of the tiles whose `homes` are given, the fewest moves of theirs that bring them home.
pub(super) fn build(shape: Shape, homes: &[u8], blank: u8) -> Vec<u8> {
    let space = Abstraction::new(shape, homes.len() as u8);
    let places = homes.iter().rev().fold(0, |places, &home| places << 4 | u32::from(home));
    let goal = space.placing(places, space.occupied(places), blank);

    let len = 1 << (4 * homes.len());
    let most_regions = space
        .regions
        .iter()
        .map(|regions| regions.iter().filter(|&&cells| cells != 0).count())
        .max();
    let index = |placing: &Placing| usize::from(placing.region) * len + placing.places as usize;
    let undo = |placing: &Placing, slide: &Slide| {
        let (places, _) = space
            .moved(placing.places, slide.origin & 15, slide.step.opposite())
            .unwrap_or_default();
        Placing { places, region: slide.origin >> 4 }
    };
    let store = Dense::with_undo(len * most_regions.unwrap_or(1), index, undo);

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
        let sliding = Sliding::new(shape);
        let mut regions = vec![[0; MOST_REGIONS]; 1 << shape.cells()];
        for (occupied, regions) in regions
            .iter_mut()
            .enumerate()
            .filter(|(occupied, _)| occupied.count_ones() == u32::from(tiles))
        {
            let is_free = |cell: &u8| occupied >> cell & 1 == 0;
            let search = Search::from_fn(|&cell: &u8, emit| {
                sliding.neighbors[usize::from(cell)]
                    .into_iter()
                    .flatten()
                    .filter(is_free)
                    .for_each(|next| emit((), next));
            });
            let free_cells = (0..shape.cells()).filter(is_free);
            let mut search = search.store(Dense::new(16, |&cell: &u8| cell.into()));
            let complete =
                search.components(free_cells, |cell, region| regions[region] |= 1 << cell);
            debug_assert!(complete.is_ok(), "the search has no limits");
        }
        Self { tiles, sliding, regions }
    }

    #[inline(always)]
    fn occupied(&self, places: u32) -> Cells {
        (0..self.tiles).fold(0, |cells, tile| cells | 1 << cell_of(places, tile))
    }

    #[inline(always)]
    fn placing(&self, places: u32, occupied: Cells, blank: u8) -> Placing {
        let region =
            self.regions[usize::from(occupied)].iter().position(|cells| cells >> blank & 1 == 1);
        Placing { places, region: region.unwrap_or(0) as u8 }
    }

    /// The places after `tile` takes `step`, and its new cell.
    #[inline(always)]
    fn moved(&self, places: u32, tile: u8, step: Move) -> Option<(u32, u8)> {
        let from = cell_of(places, tile);
        let to = self.sliding.neighbors[usize::from(from)][step as usize]?;
        Some((places ^ u32::from(from ^ to) << (4 * tile), to))
    }
}

#[inline(always)]
fn cell_of(places: u32, tile: u8) -> u8 {
    (places >> (4 * tile)) as u8 & 15
}

impl Space for Abstraction {
    type State = Placing;
    type Move = Slide;

    #[inline(always)]
    fn successors(
        &self,
        &Placing { places, region }: &Placing,
        mut emit: impl FnMut(Slide, Placing),
    ) {
        let occupied = self.occupied(places);
        let reach = self.regions[usize::from(occupied)][usize::from(region)];
        for tile in 0..self.tiles {
            let from = cell_of(places, tile);
            for step in Move::ALL {
                if let Some((places, to)) =
                    self.moved(places, tile, step).filter(|&(_, to)| reach >> to & 1 == 1)
                {
                    let slide = Slide { step, origin: region << 4 | tile };
                    emit(slide, self.placing(places, occupied ^ 1 << from ^ 1 << to, from));
                }
            }
        }
    }
}
