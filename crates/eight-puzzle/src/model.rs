//! Boards, their shapes, the blank's moves, and solutions.

use std::fmt;
use std::hash::{Hash, Hasher};

use bfs_core::Pos;

use crate::tiles::Tiles;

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

    /// The square with so many `cells`, if there is one.
    pub(crate) fn square(cells: usize) -> Option<Self> {
        (2..=4).find(|side| side * side == cells).and_then(|side| Self::new(side, side))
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

    #[inline]
    pub(crate) fn pos(self, cell: u8) -> Pos {
        Pos::new((cell / self.cols).into(), (cell % self.cols).into())
    }

    /// For each cell, the cell that each move leads to.
    pub(crate) fn neighbors(self) -> [[Option<u8>; 4]; 16] {
        let mut neighbors = [[None; 4]; 16];
        for cell in 0..self.cells() {
            neighbors[usize::from(cell)] = Move::ALL.map(|step| self.step(cell, step));
        }
        neighbors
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

/// An arrangement of tiles. It displays as its rows, with `x` for the blank.
#[derive(Clone, Copy, PartialEq, Eq)]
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

    /// Where the blank is.
    #[inline]
    pub fn blank(self) -> Pos {
        self.shape.pos(self.tiles.blank())
    }

    /// Where tile 1 is, then tile 2, and so on. The blank is left out, and nothing is allocated.
    ///
    /// Zipped with the goal's positions, this pairs each tile's place with its home.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let cells = self.homes();
        (1..self.shape.cells()).map(move |tile| self.shape.pos(cells[usize::from(tile)]))
    }

    /// The board after `step`, unless that would take the blank off it.
    pub fn after(self, step: Move) -> Option<Self> {
        self.shape.step(self.tiles.blank(), step).map(|_| self.swap_blank(step))
    }

    /// Swaps the blank with its neighbor in the direction of `step`. That neighbor must exist.
    #[inline]
    pub(crate) fn swap_blank(self, step: Move) -> Self {
        let blank = self.tiles.blank();
        let neighbor = match step {
            Move::Up => blank - self.shape.cols,
            Move::Down => blank + self.shape.cols,
            Move::Left => blank - 1,
            Move::Right => blank + 1,
        };
        Self { tiles: self.tiles.slide(neighbor, blank), ..self }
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
        let distance = self.blank().manhattan(self.shape.pos(homes[0]));
        self.shape == goal.shape && inversions % 2 == distance % 2
    }

    /// The cell of each tile.
    pub(crate) fn homes(self) -> [u8; 16] {
        let mut homes = [0; 16];
        (0..self.shape.cells()).for_each(|cell| homes[usize::from(self.tiles.at(cell))] = cell);
        homes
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

/// The boards of one search all have the same shape, so hashing it would only take time.
impl Hash for Board {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tiles.hash(hasher);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.on_one_line())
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
