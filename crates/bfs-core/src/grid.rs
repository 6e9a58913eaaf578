//! A rectangle of cells, stored flat inside a border.
//!
//! ```text
//! # # # #      A step is one addition, and never needs a bounds check:
//! # a b c      a step off the edge lands on the border. The column on the
//! # d e f      left serves the right edge too, since the rows lie end to end.
//! # # # # #
//! ```

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::store::{Dense, Store};
use crate::{Adjacency, Direction};

/// A row and a column, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl Pos {
    /// The position in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The Manhattan distance: rows apart plus columns apart.
    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// A place in a [`Grid`] or on its border, in the compact form that searches use as a state.
///
/// It means the same place in every grid of the same size, and nothing in others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

/// A rectangle of `T`, surrounded by a border value such as "wall". Equal grids have equal borders.
///
/// ```
/// use bfs_core::{Adjacency, Grid, Pos, Search};
///
/// let grid = Grid::from_rows([".#.", "..."].map(str::chars), '#')?;
/// let (start, goal) = (grid.cell(Pos::new(0, 0)), grid.cell(Pos::new(0, 2)));
/// let search = Search::from_fn(|&cell, emit| grid.steps(cell, Adjacency::Four, emit));
/// let path = search.store(grid.store(|&symbol| symbol != '#')).bfs(start, |&cell| Some(cell) == goal);
/// assert_eq!(path.found().unwrap().cost(), 4);
/// # Ok::<(), bfs_core::GridError>(())
/// ```
///
/// # Panics
/// Indexing panics outside the grid: with a [`Pos`] past the last row or column, or a [`Cell`]
/// beyond the border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// A grid in which the border and every cell hold `border`.
    ///
    /// # Errors
    /// If a side is 0, or the cells and the border together number 2³² or more.
    pub fn new(rows: usize, cols: usize, border: T) -> Result<Self, GridError> {
        if rows == 0 || cols == 0 {
            return Err(GridError::Empty);
        }
        let len = rows.saturating_add(2).saturating_mul(cols.saturating_add(1));
        if len >= u32::MAX as usize {
            return Err(GridError::TooLarge);
        }
        Ok(Self { rows, cols, cells: vec![border; len + 1] })
    }

    /// A grid of the given rows.
    ///
    /// # Errors
    /// As [`Grid::new`], and if the rows differ in length.
    pub fn from_rows<R: IntoIterator<Item = T>>(
        rows: impl IntoIterator<Item = R>,
        border: T,
    ) -> Result<Self, GridError> {
        let rows: Vec<Vec<T>> = rows.into_iter().map(Vec::from_iter).collect();
        let mut grid = Self::new(rows.len(), rows.first().map_or(0, Vec::len), border)?;
        for (row, values) in rows.iter().enumerate() {
            if values.len() != grid.cols {
                return Err(GridError::Ragged { row });
            }
            grid.row_mut(row).clone_from_slice(values);
        }
        Ok(grid)
    }

    /// The same cells inside a different border.
    #[must_use]
    pub fn with_border(mut self, border: T) -> Self {
        let stride = self.cols + 1;
        self.cells[..stride].fill(border.clone());
        self.cells.iter_mut().step_by(stride).for_each(|cell| *cell = border.clone());
        self.cells[(self.rows + 1) * stride..].fill(border);
        self
    }
}

impl<T> Grid<T> {
    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, at least 1.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The values in `row`. Panics if there is no such row.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.row_start(row)..][..self.cols]
    }

    /// The values in `row`, to change. Panics if there is no such row.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let start = self.row_start(row);
        &mut self.cells[start..][..self.cols]
    }

    /// Every row, from the top.
    pub fn iter_rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        (0..self.rows).map(move |row| self.row(row))
    }

    /// Every cell inside the border, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let starts = (0..self.rows).map(|row| self.row_start(row) as u32);
        starts.flat_map(move |start| (start..start + self.cols as u32).map(Cell))
    }

    /// Those of [`Grid::cells`] whose value `is_wanted`. It is faster than a filter, for it finds
    /// them 64 at a time.
    pub fn cells_where<'a>(
        &'a self,
        is_wanted: impl Fn(&T) -> bool + Copy + 'a,
    ) -> impl Iterator<Item = Cell> + 'a {
        let chunks = (0..self.rows).flat_map(move |row| {
            (self.row_start(row) as u32..).step_by(64).zip(self.row(row).chunks(64))
        });
        chunks.flat_map(move |(first, values)| {
            let mut bits =
                values.iter().rev().fold(0, |bits, value| bits << 1 | u64::from(is_wanted(value)));
            (0..bits.count_ones()).map(move |_| {
                let cell = Cell(first + bits.trailing_zeros());
                bits &= bits - 1;
                cell
            })
        })
    }

    /// The cell at `pos`, if that is inside the grid.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        let inside = pos.row < self.rows && pos.col < self.cols;
        inside.then(|| Cell((self.row_start(pos.row) + pos.col) as u32))
    }

    /// The row and column of `cell`. For a border cell they lie outside the grid.
    #[inline]
    pub fn pos(&self, cell: Cell) -> Pos {
        let stride = self.cols as u32 + 1;
        let (row, col) = ((cell.0 / stride) as usize, (cell.0 % stride) as usize);
        Pos::new(row.wrapping_sub(1), col.wrapping_sub(1))
    }

    /// The neighbor of `cell` in `direction`, which may be on the border.
    #[inline(always)]
    pub fn step(&self, cell: Cell, direction: Direction) -> Cell {
        step(self.cols, cell, direction)
    }

    /// Calls `emit` with each of [`Direction::FOUR`] and the neighbor there; and then, under
    /// [`Adjacency::Eight`], with each of [`Direction::DIAGONAL`].
    #[inline(always)]
    pub fn steps(&self, cell: Cell, adjacency: Adjacency, mut emit: impl FnMut(Direction, Cell)) {
        use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        let cols = self.cols;
        let to = |direction| step(cols, cell, direction);
        // The compiler will not unroll a loop around the body of a search.
        emit(Up, to(Up));
        emit(Right, to(Right));
        emit(Down, to(Down));
        emit(Left, to(Left));
        if adjacency == Adjacency::Eight {
            emit(UpRight, to(UpRight));
            emit(DownRight, to(DownRight));
            emit(DownLeft, to(DownLeft));
            emit(UpLeft, to(UpLeft));
        }
    }

    /// A grid of the same size, with `convert` applied to every cell and to the border.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(convert).collect() }
    }

    /// A grid of the same size in which the border and every cell hold `value`.
    pub fn filled<U: Clone>(&self, value: U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: vec![value; self.cells.len()] }
    }

    /// A dense store of one byte a cell, for searches whose moves are single [`Grid::step`]s.
    ///
    /// The border, and each cell that is not `is_open`, count as seen before a search begins. So
    /// it never enters them, and a move needs no test for walls, whose outcome a processor could
    /// not guess.
    pub fn store(&self, is_open: impl Fn(&T) -> bool) -> impl Store<Cell, Direction> + Clone {
        let cols = self.cols;
        let undo =
            move |&cell: &Cell, direction: &Direction| step(cols, cell, direction.opposite());
        let mut store = Dense::closed(self.cells.len(), |cell: &Cell| cell.0 as usize, undo);
        for row in 0..self.rows {
            store.open(self.row_start(row), self.row(row).iter().map(&is_open));
        }
        store
    }

    #[inline]
    fn row_start(&self, row: usize) -> usize {
        assert!(row < self.rows, "row {row} is outside the grid");
        (row + 1) * (self.cols + 1) + 1
    }
}

#[inline(always)]
fn step(cols: usize, cell: Cell, direction: Direction) -> Cell {
    let (down, right) = direction.delta();
    Cell(cell.0.wrapping_add((down * (cols as isize + 1) + right) as u32))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.cells[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.cells[cell.0 as usize]
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.row(pos.row)[pos.col]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.row_mut(pos.row)[pos.col]
    }
}

/// Why a [`Grid`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// It has no rows or no columns.
    Empty,
    /// Its cells cannot be numbered with 32 bits.
    TooLarge,
    /// A row is not as long as the first.
    #[non_exhaustive]
    Ragged {
        /// That row, counted from 0.
        row: usize,
    },
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the grid has no cells"),
            Self::TooLarge => write!(f, "the grid has too many cells"),
            Self::Ragged { row } => write!(f, "row {row} is not as long as row 0"),
        }
    }
}

impl std::error::Error for GridError {}
