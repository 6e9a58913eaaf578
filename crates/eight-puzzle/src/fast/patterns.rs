//! Additive pattern databases.
//!
//! The tiles are split into groups of five. A table holds, for every placing of a group, how many
//! moves *of those tiles* bring them home. No move counts for two groups, so the values add up.
//!
//! ```text
//! . a a a      Reflected in the diagonal, a board is as far from the goal as before,
//! a a c c      but its tiles fall into other groups. That gives a second estimate
//! b b c c      from the same tables, and the larger of the two is used.
//! b b b c
//! ```
//!
//! `tests.rs` has the plain version, to which these tables are held equal.

use super::table;
use super::tiles::ROOM;
use crate::{Board, Shape};

pub(super) const GROUP: usize = 5;
pub(super) const GROUP_BITS: usize = 4 * GROUP;
/// Room for the three groups' tables. It is a power of two, so that a key needs no bounds check.
pub(super) const TABLE_LEN: usize = 4 << GROUP_BITS;

/// The cell of each tile, 4 bits for each, in the order that makes a group 20 adjacent bits.
pub(super) type Placement = u64;

/// One way of looking at a board: as it is, or reflected.
pub(super) struct View {
    /// By tile, where its cell is kept in [`Placement`].
    shifts: [u8; 16],
    /// By cell, where it appears to be.
    cells: [u8; 16],
}

impl View {
    #[inline]
    pub(super) fn place(&self, tile: u8, cell: u8) -> Placement {
        Placement::from(self.cells[usize::from(cell & 15)]) << self.shifts[usize::from(tile & 15)]
    }

    #[inline]
    pub(super) fn group(&self, tile: u8) -> usize {
        usize::from(self.shifts[usize::from(tile & 15)]) / GROUP_BITS
    }
}

pub(crate) struct Patterns {
    pub(super) shape: Shape,
    /// The groups' tables, end to end. A group that a small board lacks has only zeros.
    pub(super) table: Box<[u8; TABLE_LEN]>,
    pub(super) views: [View; 2],
}

impl Patterns {
    pub(crate) fn build(goal: Board) -> Self {
        let (shape, homes) = (goal.shape, goal.resized::<ROOM>().cells_by_tile());
        let (order, reflection) = arrange(shape, homes[0]);
        let view = |cells: [u8; 16]| {
            let slot = |home: u8| order.iter().position(|&cell| cell == cells[usize::from(home)]);
            View { shifts: homes.map(|home| 4 * slot(home).unwrap_or(0) as u8), cells }
        };
        let mut table = vec![0; TABLE_LEN];
        let has_threads = std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        std::thread::scope(|scope| {
            for (group, part) in order.chunks(GROUP).zip(table.chunks_mut(1 << GROUP_BITS)) {
                let mut fill = move || table::fill(part, shape, group, homes[0]);
                if has_threads {
                    scope.spawn(fill);
                } else {
                    fill();
                }
            }
        });
        Self {
            shape,
            table: table.try_into().expect("it has that length"),
            views: [view(std::array::from_fn(|cell| cell as u8)), view(reflection)],
        }
    }

    pub(crate) fn estimate(&self, tiles: &[u8]) -> usize {
        let [plain, reflected] = self.places(tiles).map(|places| self.sum(places));
        plain.max(reflected).into()
    }

    pub(super) fn places(&self, tiles: &[u8]) -> [Placement; 2] {
        let filled = (0..).zip(tiles).filter(|&(_, &tile)| tile != 0);
        [0, 1].map(|view| {
            filled.clone().map(|(cell, &tile)| self.views[view].place(tile, cell)).sum()
        })
    }

    pub(super) fn sum(&self, places: Placement) -> u8 {
        (0..3).map(|group| self.table[key(places, group)]).sum()
    }
}

/// Where the table has the moves of one `group`.
#[inline]
pub(super) fn key(places: Placement, group: usize) -> usize {
    (group << GROUP_BITS) + (places >> (GROUP_BITS * group)) as usize % (1 << GROUP_BITS)
}

/// The tiles' home cells in an order whose fives are compact, and a reflection that leaves the
/// `blank`'s home in place. Where there is no such reflection, it changes nothing.
pub(super) fn arrange(shape: Shape, blank: u8) -> (Vec<u8>, [u8; 16]) {
    let Shape { rows, cols } = shape;
    // Rows and columns are counted from the corner nearest to the blank.
    let flip = |line: u8, lines: u8, blank_line: u8| {
        if 2 * blank_line < lines {
            line
        } else {
            lines - 1 - line
        }
    };
    let turn =
        |(row, col): (u8, u8)| (flip(row, rows, blank / cols), flip(col, cols, blank % cols));
    let cell_at = |place: (u8, u8)| turn(place).0 * cols + turn(place).1;
    let place_of = |cell: u8| turn((cell / cols, cell % cols));

    let mut order: Vec<u8> = (0..rows * cols).filter(|&cell| cell != blank).collect();
    order.sort_by_key(|&cell| match place_of(cell) {
        (row, col) if shape.cells() == 16 && rows == 4 => {
            (FOUR_BY_FOUR[usize::from(4 * row + col)], 0)
        }
        (row, col) if rows < cols => (col, row),
        place => place,
    });
    let is_symmetric = rows == cols && place_of(blank).0 == place_of(blank).1;
    let reflect = |cell: u8| {
        if is_symmetric && cell < rows * cols {
            cell_at((place_of(cell).1, place_of(cell).0))
        } else {
            cell
        }
    };
    (order, std::array::from_fn(|cell| reflect(cell as u8)))
}

/// The groups in the diagram above. Of all the splits into connected fives, it expands the least.
const FOUR_BY_FOUR: [u8; 16] = [0, 0, 0, 0, 0, 0, 2, 2, 1, 1, 2, 2, 1, 1, 1, 2];
