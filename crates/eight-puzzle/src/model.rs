//! Boards, their shapes and the blank's moves.

use std::fmt;

use bfs_core::Pos;

/// The rows and columns of a board: at least 2 of each, and at most 16 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(crate) rows: u8,
    pub(crate) cols: u8,
}

impl Shape {
    /// The shape, if it is within those bounds.
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        (rows >= 2 && cols >= 2 && rows.saturating_mul(cols) <= 16)
            .then_some(Self { rows: rows as u8, cols: cols as u8 })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The board with the tiles in order and the blank last.
    pub fn solved(self) -> Board {
        Board { shape: self, tiles: Tiles::pack((1..self.cells()).chain([0])) }
    }

    /// Cells are numbered in reading order, from 0.
    pub(crate) fn cells(self) -> u8 {
        self.rows * self.cols
    }

    pub(crate) fn pos(self, cell: u8) -> Pos {
        Pos::new((cell / self.cols).into(), (cell % self.cols).into())
    }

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

    #[inline(always)]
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

/// Up to 16 tiles of 4 bits each, cell 0 in the lowest. The blank is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tiles(u64);

impl Tiles {
    pub(crate) fn pack(tiles: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(tiles.rev().fold(0, |bits, tile| bits << 4 | u64::from(tile)))
    }

    #[inline(always)]
    pub(crate) fn at(self, cell: u8) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    /// The tiles two by two. Cells past the last hold 0.
    #[inline(always)]
    pub(crate) fn pairs(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    /// Taking 1 from every tile makes the lowest 0, and nothing below it, gain a high bit.
    #[inline(always)]
    pub(crate) fn blank(self) -> u8 {
        const ONES: u64 = u64::MAX / 15;
        ((self.0.wrapping_sub(ONES) & !self.0 & ONES << 3).trailing_zeros() / 4) as u8 & 15
    }

    /// Moves the tile in `cell` into the `blank`.
    #[inline(always)]
    pub(crate) fn slide(self, cell: u8, blank: u8) -> Self {
        let tile = u64::from(self.at(cell));
        Self(self.0 ^ tile << (4 * cell) ^ tile << (4 * blank))
    }
}

/// An arrangement of tiles. It displays as its rows, with `x` for the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    pub(crate) tiles: Tiles,
}

impl Board {
    /// The board with `tiles` in reading order, if they fill `shape` with 0 (the blank), 1, 2, … once each.
    pub fn new(shape: Shape, tiles: &[u8]) -> Option<Self> {
        let is_whole = tiles.len() == usize::from(shape.cells())
            && (0..shape.cells()).all(|tile| tiles.contains(&tile));
        is_whole.then(|| Self { shape, tiles: Tiles::pack(tiles.iter().copied()) })
    }

    /// Its rows and columns.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The tiles in reading order, with 0 for the blank.
    pub fn tiles(self) -> Vec<u8> {
        (0..self.shape.cells()).map(|cell| self.tiles.at(cell)).collect()
    }

    /// The board after `step`, unless that would take the blank off it.
    pub fn after(self, step: Move) -> Option<Self> {
        let blank = self.tiles.blank();
        self.shape
            .step(blank, step)
            .map(|cell| Self { tiles: self.tiles.slide(cell, blank), ..self })
    }

    /// Whether any moves lead to `goal`.
    ///
    /// A move is one swap, and takes the blank one cell further or nearer. So the swaps that make
    /// the goal and the blank's distance from its place are both even or both odd. That is also enough.
    pub fn can_reach(self, goal: Self) -> bool {
        let homes = goal.homes();
        let order: Vec<_> = self.tiles().into_iter().map(|tile| homes[usize::from(tile)]).collect();
        let inversions: usize = (0..order.len())
            .map(|at| order[..at].iter().filter(|&&earlier| earlier > order[at]).count())
            .sum();
        let distance = self.shape.pos(self.tiles.blank()).manhattan(self.shape.pos(homes[0]));
        self.shape == goal.shape && inversions % 2 == distance % 2
    }

    /// The cell of each tile.
    pub(crate) fn homes(self) -> [u8; 16] {
        let mut homes = [0; 16];
        (0..self.shape.cells()).for_each(|cell| homes[usize::from(self.tiles.at(cell))] = cell);
        homes
    }

    /// This board, and the one after each of `moves` for as long as they are legal.
    pub(crate) fn along(self, moves: &[Move]) -> impl Iterator<Item = Self> + '_ {
        let mut moves = moves.iter();
        std::iter::successors(Some(self), move |board| board.after(*moves.next()?))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self
            .tiles()
            .iter()
            .map(|&tile| if tile == 0 { "x".into() } else { tile.to_string() })
            .collect();
        f.write_str(
            &Vec::from_iter(names.chunks(self.shape.cols()).map(|row| row.join(" "))).join("\n"),
        )
    }
}
