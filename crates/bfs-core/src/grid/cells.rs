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

use super::direction::{Adjacency, Direction};
use super::error::GridError;
use super::pos::Pos;

/// A place in a [`Grid`] or on its border, in the compact form that searches use as a state.
///
/// It means the same place in every grid of the same size, and nothing in others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) u32);

/// Its number. [`Grid::pos`] gives its row and column, which only the grid knows.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cell {}", self.0)
    }
}

/// A rectangle of `T`, surrounded by a border value such as "wall". Equal grids have equal borders.
///
/// ```
/// use bfs_core::{Adjacency, Grid, Pos};
///
/// let grid = Grid::from_rows([".#.", "..."].map(str::chars), '#')?;
/// let (start, goal) = (grid.cell(Pos::new(0, 0)), grid.cell(Pos::new(0, 2)));
/// let mut search = grid.space(Adjacency::Four, |&symbol| symbol != '#').search();
/// let path = search.bfs(start, |&cell| Some(cell) == goal);
/// assert_eq!(path.found().unwrap().cost(), 4);
/// # Ok::<(), bfs_core::GridError>(())
/// ```
///
/// # Panics
/// Indexing panics outside the grid: with a [`Pos`] past the last row or column, or a [`Cell`]
/// beyond the border.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    pub(super) strides: Strides,
    pub(super) cells: Vec<T>,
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
        Ok(Self { rows, cols, strides: Strides::new(cols), cells: vec![border; len + 1] })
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
        let starts = (0..self.rows).map(move |row| self.row_start(row) as u32);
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
    ///
    /// A second step from the border wraps into another row. For longer moves, use [`Grid::offset`].
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Cell {
        self.strides.step(cell, direction)
    }

    /// The cell so many rows `down` and columns to the `right`, if that is inside the grid: a
    /// knight's move, or a jump.
    ///
    /// ```
    /// use bfs_core::{Grid, Pos};
    ///
    /// let board = Grid::new(8, 8, ())?;
    /// let corner = board.cell(Pos::new(0, 7)).unwrap();
    /// assert_eq!(board.offset(corner, 1, -2), board.cell(Pos::new(1, 5)));
    /// assert_eq!(board.offset(corner, 1, 2), None);
    /// # Ok::<(), bfs_core::GridError>(())
    /// ```
    pub fn offset(&self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        self.cell(self.pos(cell).offset(down, right)?)
    }

    /// Each neighbor of `cell` whose value `is_wanted`, with the direction in which it lies, in the
    /// order of [`Adjacency::directions`]. On a ragged map it is faster than an `if` for each, since
    /// it tests them all before it acts on any.
    #[inline]
    pub fn neighbors_where(
        &self,
        cell: Cell,
        adjacency: Adjacency,
        is_wanted: impl Fn(&T) -> bool,
    ) -> impl Iterator<Item = (Direction, Cell)> + '_ {
        let bit = |direction: Direction| {
            u8::from(is_wanted(&self[self.step(cell, direction)])) << direction as u8
        };
        let mut wanted = Direction::FOUR.map(bit).iter().sum();
        if adjacency == Adjacency::Eight {
            wanted += Direction::DIAGONAL.map(bit).iter().sum::<u8>();
        }
        self.neighbors_in(cell, wanted)
    }

    /// The neighbors of `cell` in those directions that have their bit set.
    #[inline]
    pub(super) fn neighbors_in(
        &self,
        cell: Cell,
        mut bits: u8,
    ) -> impl Iterator<Item = (Direction, Cell)> + '_ {
        std::iter::from_fn(move || {
            let direction = (bits != 0).then(|| Direction::nth(bits.trailing_zeros() as usize))?;
            bits &= bits - 1;
            Some((direction, self.step(cell, direction)))
        })
    }

    /// A grid of the same size, with `convert` applied to every cell and to the border.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        self.with_cells(self.cells.iter().map(convert).collect())
    }

    /// A grid of the same size in which the border and every cell hold `value`.
    pub fn filled<U: Clone>(&self, value: U) -> Grid<U> {
        self.with_cells(vec![value; self.cells.len()])
    }

    fn with_cells<U>(&self, cells: Vec<U>) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, strides: self.strides, cells }
    }

    /// [`Grid::map`] for the cells alone, inside a new `border`.
    pub(super) fn map_inside<U: Clone>(&self, border: U, convert: impl Fn(&T) -> U) -> Grid<U> {
        let mut grid = self.filled(border);
        for (row, values) in self.iter_rows().enumerate() {
            grid.row_mut(row).iter_mut().zip(values).for_each(|(new, old)| *new = convert(old));
        }
        grid
    }

    #[inline]
    pub(super) fn row_start(&self, row: usize) -> usize {
        assert!(row < self.rows, "row {row} is outside the grid");
        (row + 1) * (self.cols + 1) + 1
    }
}

/// What a step in each direction adds to a cell's number. A step back is an addition that wraps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Strides([u32; 8]);

impl Strides {
    fn new(cols: usize) -> Self {
        Self(std::array::from_fn(|nth| {
            let (down, right) = Direction::nth(nth).delta();
            (down * (cols as isize + 1) + right) as u32
        }))
    }

    #[inline]
    pub(super) fn step(&self, cell: Cell, direction: Direction) -> Cell {
        Cell(cell.0.wrapping_add(self.0[direction as usize]))
    }

    #[inline]
    pub(super) fn step_back(&self, cell: Cell, direction: Direction) -> Cell {
        Cell(cell.0.wrapping_sub(self.0[direction as usize]))
    }
}

/// The rows, without the border.
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter_rows()).finish()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.cells[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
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
