//! A board that carries its six places in the tables: one for each group in each view.
//!
//! What a slide does to them is worked out beforehand for every tile, cell and move, so making a
//! child takes a few reads and no arithmetic to speak of.

use super::patterns::{key, Patterns, GROUP_BITS, TABLE_LEN};
use super::tiles::{steps, Tiles};
use crate::{Board, Move};

#[derive(Clone, Copy)]
pub(super) struct Keyed {
    /// The three groups as the board is, and then as it is reflected.
    keys: [u32; 6],
    tiles: Tiles,
    sums: [u8; 2],
    blank: u8,
    /// A bit for each legal move, less the one that would take the last one back.
    steps: u8,
}

impl Keyed {
    #[inline]
    pub(super) fn estimate(&self) -> u8 {
        self.sums[0].max(self.sums[1])
    }

    #[inline]
    pub(super) fn allows(&self, step: Move) -> bool {
        self.steps >> step as u8 & 1 == 1
    }
}

/// One move of the blank from one cell.
#[derive(Clone, Copy, Default)]
struct Slide {
    blank: u8,
    steps: u8,
    /// For each tile that may be in the way and each view, the bits that change in its group's key.
    changes: [[u32; 2]; 16],
}

pub(super) struct Slides<'a> {
    patterns: &'a Patterns,
    table: &'a [u8; TABLE_LEN],
    slides: [[Slide; 4]; 16],
    /// For each tile and view, the key that it belongs to.
    groups: [[u8; 2]; 16],
    legal: [u8; 16],
}

impl<'a> Slides<'a> {
    pub(super) fn new(patterns: &'a Patterns) -> Self {
        let (cells, views) = (steps(patterns.shape), &patterns.views);
        let legal = cells.map(|cells| (0..4).map(|at| u8::from(cells[at].is_some()) << at).sum());
        let slide = |from: usize, step: Move| {
            let to = cells[from][step as usize]?;
            let change = |tile: u8, view: usize| {
                let places = views[view].place(tile, to) ^ views[view].place(tile, from as u8);
                (places >> (GROUP_BITS * views[view].group(tile))) as u32
            };
            Some(Slide {
                blank: to,
                steps: legal[usize::from(to)] & !(1 << step.opposite() as u8),
                changes: std::array::from_fn(|tile| [0, 1].map(|view| change(tile as u8, view))),
            })
        };
        let group = |tile: usize, view: usize| (3 * view + views[view].group(tile as u8)) as u8;
        Self {
            patterns,
            table: &patterns.table,
            slides: std::array::from_fn(|from| {
                Move::ALL.map(|step| slide(from, step).unwrap_or_default())
            }),
            groups: std::array::from_fn(|tile| [0, 1].map(|view| group(tile, view))),
            legal,
        }
    }

    pub(super) fn keyed(&self, board: Board) -> Keyed {
        let (places, blank) = (self.patterns.places(board.in_order()), board.blank);
        Keyed {
            keys: std::array::from_fn(|at| key(places[at / 3], at % 3) as u32),
            tiles: Tiles::pack(board.in_order()),
            sums: places.map(|places| self.patterns.sum(places)),
            blank,
            steps: self.legal[usize::from(blank)],
        }
    }

    /// Makes `child` the board that follows `parent` after `step`.
    #[inline(always)]
    pub(super) fn make(&self, parent: &Keyed, step: Move, child: &mut Keyed) {
        let slide = &self.slides[usize::from(parent.blank & 15)][step as usize];
        let tile = usize::from(parent.tiles.at(slide.blank));
        child.keys = parent.keys;
        for view in 0..2 {
            let group = usize::from(self.groups[tile][view]);
            let (old, new) = (parent.keys[group], parent.keys[group] ^ slide.changes[tile][view]);
            let [before, after] = [old, new].map(|key| self.table[key as usize % TABLE_LEN]);
            (child.keys[group], child.sums[view]) = (new, parent.sums[view] - before + after);
        }
        child.tiles = parent.tiles.slide(slide.blank, parent.blank);
        (child.blank, child.steps) = (slide.blank, slide.steps);
    }
}
