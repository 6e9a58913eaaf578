//! Boards and solutions.

mod bytes;
pub(crate) mod rank;
pub(crate) mod shape;

use std::fmt;
use std::hash::{Hash, Hasher};

use bfs_core::Pos;

use self::shape::{Move, Shape, MOST_CELLS};

/// An arrangement of tiles. It displays as its rows, with `x` for the blank.
pub type Board = SizedBoard<MOST_CELLS>;

/// A board with `ROOM` for so many cells. A search stores millions of boards, so a solver gives
/// small ones no more room than 16 cells need.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SizedBoard<const ROOM: usize> {
    /// The tiles in reading order. The blank is 0, and so is the room that is left over.
    tiles: [u8; ROOM],
    pub(crate) shape: Shape,
    /// The cell of the blank.
    pub(crate) blank: u8,
}

impl Shape {
    /// The board with the tiles in order and the blank last.
    pub fn solved(self) -> Board {
        let tiles = Vec::from_iter((1..self.cells()).chain([0]).map(|tile| tile as u8));
        Board::new(self, &tiles).expect("each tile is there once")
    }
}

impl Board {
    /// The board with `tiles` in reading order, if they fill `shape` with 0 (the blank), 1, 2, … once each.
    pub fn new(shape: Shape, tiles: &[u8]) -> Option<Self> {
        let is_whole = tiles.len() == shape.cells()
            && (0..shape.cells()).all(|tile| tiles.contains(&(tile as u8)));
        let blank = tiles.iter().position(|&tile| tile == 0).filter(|_| is_whole)?;
        let mut board = Self { tiles: [0; MOST_CELLS], shape, blank: blank as u8 };
        board.tiles[..tiles.len()].copy_from_slice(tiles);
        Some(board)
    }

    /// Its rows and columns.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The tiles in reading order, with 0 for the blank.
    pub fn tiles(self) -> Vec<u8> {
        self.in_order().to_vec()
    }

    /// Where the blank is.
    pub fn blank(self) -> Pos {
        self.shape.pos(self.blank)
    }

    /// Where tile 1 is, then tile 2, and so on. The blank is left out, and nothing is allocated.
    ///
    /// Zipped with the goal's positions, this pairs each tile's place with its home.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let (cells, shape) = (self.cells_by_tile(), self.shape);
        (1..shape.cells()).map(move |tile| shape.pos(cells[tile]))
    }

    /// Whether any moves lead to `goal`.
    ///
    /// A move is one swap, and takes the blank one cell further or nearer. So the swaps that make
    /// the goal and the blank's distance from its place are both even or both odd. That is also enough.
    pub fn can_reach(self, goal: Self) -> bool {
        let homes = goal.cells_by_tile();
        let order = Vec::from_iter(self.in_order().iter().map(|&tile| homes[usize::from(tile)]));
        let inversions: usize = (0..order.len())
            .map(|at| order[..at].iter().filter(|&&earlier| earlier > order[at]).count())
            .sum();
        self.shape == goal.shape && inversions % 2 == self.blank().manhattan(goal.blank()) % 2
    }

    /// The board on one line, with ` / ` between its rows.
    pub(crate) fn on_one_line(self) -> String {
        self.to_string().replace('\n', " / ")
    }

    /// This board, and the one after each of `moves` for as long as they are legal.
    pub(crate) fn along(self, moves: &[Move]) -> impl Iterator<Item = Self> + '_ {
        let mut moves = moves.iter();
        std::iter::successors(Some(self), move |board| board.after(*moves.next()?))
    }
}

impl<const ROOM: usize> SizedBoard<ROOM> {
    /// The tiles in reading order.
    #[inline]
    pub(crate) fn in_order(&self) -> &[u8] {
        &self.tiles[..self.shape.cells()]
    }

    /// The board in which the blank has changed places with the tile in `cell`.
    #[inline]
    pub(crate) fn with_blank_at(self, cell: u8) -> Self {
        let (tile, mut next) = (self.tiles[usize::from(cell)], Self { blank: cell, ..self });
        if ROOM > 16 {
            next.tiles.swap(self.blank.into(), cell.into());
            return next;
        }
        // Sixteen cells are written by one instruction, which is quicker than a swap of two.
        for (at, new) in next.tiles.iter_mut().enumerate() {
            *new ^= if at as u8 == self.blank || at as u8 == cell { tile } else { 0 };
        }
        next
    }

    /// The cell of the blank, then that of tile 1, and so on.
    pub(crate) fn cells_by_tile(&self) -> [u8; ROOM] {
        let mut cells = [0; ROOM];
        for (cell, &tile) in self.in_order().iter().enumerate() {
            cells[usize::from(tile)] = cell as u8;
        }
        cells
    }

    /// The same board in other room, which must be enough.
    pub(crate) fn resized<const NEW: usize>(&self) -> SizedBoard<NEW> {
        let mut tiles = [0; NEW];
        tiles[..self.shape.cells()].copy_from_slice(self.in_order());
        SizedBoard { tiles, shape: self.shape, blank: self.blank }
    }
}

/// The boards of one search all have the same shape, so hashing it would only take time.
impl<const ROOM: usize> Hash for SizedBoard<ROOM> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(if ROOM <= 16 { &self.tiles } else { self.in_order() });
    }
}

impl<const ROOM: usize> fmt::Debug for SizedBoard<ROOM> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.resized::<MOST_CELLS>().on_one_line())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |&tile: &u8| if tile == 0 { "x".into() } else { tile.to_string() };
        let line = |row: &[u8]| Vec::from_iter(row.iter().map(name)).join(" ");
        f.write_str(&Vec::from_iter(self.in_order().chunks(self.shape.cols()).map(line)).join("\n"))
    }
}

/// The blank's moves from a board to its goal. It displays as their letters, such as `rdr`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) moves: Vec<Move>,
}

impl Solution {
    /// The moves in order. There are none if the board is the goal.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(&self.moves))
    }
}

pub(crate) fn letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}
