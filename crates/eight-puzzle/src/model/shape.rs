//! The shape of a board, and the blank's moves on it.

use std::fmt;

use bfs_core::Pos;

/// The most cells that a board can have. A tile's number then fits a byte.
pub(crate) const MOST_CELLS: usize = 256;

/// The rows and columns of a board: at least 2 of each, and at most 256 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(crate) rows: u8,
    pub(crate) cols: u8,
}

impl Shape {
    /// The shape, if it is within those bounds.
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        (rows >= 2 && cols >= 2 && rows.saturating_mul(cols) <= MOST_CELLS)
            .then_some(Self { rows: rows as u8, cols: cols as u8 })
    }

    /// The square with so many `cells`, if there is one.
    pub(crate) fn square(cells: usize) -> Option<Self> {
        (2..=16).find(|side| side * side == cells).and_then(|side| Self::new(side, side))
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    #[inline]
    pub(crate) fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// Cells are numbered in reading order, from 0.
    #[inline]
    pub(crate) fn pos(self, cell: u8) -> Pos {
        Pos::new((cell / self.cols).into(), (cell % self.cols).into())
    }

    /// The cell to which `step` takes the blank from `cell`, unless that is off the board.
    #[inline]
    pub(crate) fn step(self, cell: u8, step: Move) -> Option<u8> {
        let Pos { row, col } = self.pos(cell);
        match step {
            Move::Up => (row > 0).then(|| cell - self.cols),
            Move::Down => (row + 1 < self.rows()).then(|| cell + self.cols),
            Move::Left => (col > 0).then(|| cell - 1),
            Move::Right => (col + 1 < self.cols()).then(|| cell + 1),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Where the blank goes. It displays as `u`, `d`, `l` or `r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    /// The moves, in the order that breaks ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['u', 'd', 'l', 'r'][self as usize]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
