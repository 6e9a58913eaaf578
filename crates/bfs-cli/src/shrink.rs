//! Ways to make lists and grids smaller, for [`Generate::shrink`](crate::Generate::shrink).

use std::iter::successors;
use std::ops::Range;
use std::rc::Rc;

use bfs_core::{Grid, Pos};
use itertools::{chain, iproduct};

/// `items` with a stretch left out: each half, then each quarter, and so on down to each item.
pub fn list<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    cuts(items.len()).map(|cut| without(items, &cut))
}

/// `items` with `item` in place of the one at `index`.
pub fn replaced<T: Clone>(items: &[T], index: usize, item: T) -> Vec<T> {
    [&items[..index], &[item], &items[index + 1..]].concat()
}

/// `grid` with fewer rows, fewer columns or fewer of both; then with one cell set to `plain`.
pub fn grid<T: Copy + PartialEq>(
    grid: &Grid<T>,
    border: T,
    plain: T,
) -> impl Iterator<Item = Grid<T>> {
    let grid = Rc::new(grid.clone());
    let (rows, cols) = (grid.rows(), grid.cols());
    // A square stays one only if it loses as many rows as columns.
    let both = cuts(rows.min(cols)).map(|cut| (cut.clone(), cut));
    let singles =
        iproduct!(0..rows.min(8), 0..cols.min(8)).map(|(row, col)| (row..row + 1, col..col + 1));
    let smaller =
        chain!(both, cuts(rows).map(|cut| (cut, 0..0)), cuts(cols).map(|cut| (0..0, cut)), singles);
    let whole = Rc::clone(&grid);
    let smaller = smaller.filter_map(move |(rows, cols)| {
        let kept = whole.iter_rows().enumerate().filter(|(row, _)| !rows.contains(row));
        Grid::from_rows(kept.map(|(_, cells)| without(cells, &cols)), border).ok()
    });
    let plainer = iproduct!(0..rows, 0..cols).filter_map(move |(row, col)| {
        let mut copy = (grid[Pos::new(row, col)] != plain).then(|| Grid::clone(&grid))?;
        copy[Pos::new(row, col)] = plain;
        Some(copy)
    });
    smaller.chain(plainer)
}

fn cuts(len: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        successors(Some(len.div_ceil(2).max(1)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| {
        (0..len).step_by(width).map(move |start| start..len.min(start + width))
    })
}

fn without<T: Clone>(items: &[T], cut: &Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}
