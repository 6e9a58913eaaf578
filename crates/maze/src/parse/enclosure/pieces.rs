//! Which pieces of wall belong to a maze, and which are a caption, an arrow or a frame.

use std::ops::Range;

use bfs_core::{Adjacency, Cell, Direction, Grid, Pos};

use super::hull::widen;
use crate::Terrain::{self, Wall};

/// Calls `visit` with every cell that `is_in` the regions of the `seeds`, and its region's number.
pub(crate) fn flood<T>(
    grid: &Grid<T>,
    adjacency: Adjacency,
    is_in: impl Fn(&T) -> bool,
    seeds: impl IntoIterator<Item = Cell>,
    mut visit: impl FnMut(Cell, usize),
) {
    let mut search = grid.space(adjacency, is_in).search();
    search.components(seeds, |&cell, region| visit(cell, region)).expect("there is no limit");
}

/// The smallest rectangle round some cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct Extent {
    pub(crate) rows: Range<usize>,
    pub(crate) cols: Range<usize>,
}

impl Extent {
    pub(crate) fn add(&mut self, pos: Pos) {
        widen(&mut self.rows, pos.row);
        widen(&mut self.cols, pos.col);
    }

    pub(crate) fn corners(&self) -> [Pos; 2] {
        [Pos::new(self.rows.start, self.cols.start), Pos::new(self.rows.end - 1, self.cols.end - 1)]
    }

    fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    fn size(&self) -> usize {
        self.rows.len() + self.cols.len()
    }
}

/// Walls that touch each other.
#[derive(Clone)]
pub(super) struct Piece {
    pub(super) seed: Cell,
    pub(super) area: usize,
    extent: Extent,
    /// How many sides of its cells face no wall.
    edges: usize,
}

impl Piece {
    pub(super) fn all(terrain: &Grid<Terrain>) -> Vec<Self> {
        let (mut pieces, is_wall) = (Vec::new(), |cell: &Terrain| *cell == Wall);
        let walls = terrain.map(is_wall).with_border(false);
        flood(
            &walls,
            Adjacency::Eight,
            |&wall| wall,
            terrain.cells_where(is_wall),
            |cell, number| {
                if number == pieces.len() {
                    pieces.push(Self { seed: cell, area: 0, extent: Extent::default(), edges: 0 });
                }
                let piece = &mut pieces[number];
                piece.extent.add(terrain.pos(cell));
                piece.area += 1;
                piece.edges +=
                    Direction::FOUR.iter().filter(|&&way| !walls[walls.step(cell, way)]).count();
            },
        );
        pieces
    }

    /// `pieces` without their frames and bars, if they have any. A frame is a closed rectangle with
    /// nothing attached. A bar is a filled one. Both reach past the maze at each end.
    pub(super) fn unframed(pieces: &[Self], terrain: &Grid<Terrain>) -> Option<Vec<Self>> {
        let is_shaped_so = |Self { edges, extent, .. }: &Self| {
            let [first, last] = extent.corners();
            // The outermost line of a scaled picture may be ragged, so the next will do too.
            let sides = |low: usize, high: usize| {
                [[low, high.min(low + 1)], [high, low.max(high.saturating_sub(1))]]
            };
            let is_wall = |row, col| terrain.row(row)[col] == Wall;
            let is_shut_across = |col| {
                sides(first.row, last.row)
                    .iter()
                    .all(|rows| rows.iter().any(|&row| is_wall(row, col)))
            };
            let is_shut_along = |row| {
                sides(first.col, last.col)
                    .iter()
                    .all(|cols| cols.iter().any(|&col| is_wall(row, col)))
            };
            *edges <= 5 * extent.size()
                && extent.cols.clone().all(is_shut_across)
                && extent.rows.clone().all(is_shut_along)
        };
        let others = pieces.iter().filter(|piece| !is_shaped_so(piece));
        let maze = &others.max_by_key(|piece| piece.extent.size())?.extent;
        let passes = |one: &Range<usize>, other: &Range<usize>| {
            one.start < other.start && other.end < one.end
        };
        let is_frame = |piece: &Self| {
            is_shaped_so(piece)
                && (passes(&piece.extent.rows, &maze.rows)
                    || passes(&piece.extent.cols, &maze.cols))
        };
        Some(Vec::from_iter(pieces.iter().filter(|piece| !is_frame(piece)).cloned()))
            .filter(|rest| rest.len() < pieces.len())
    }

    /// The large ones of `pieces`, and whatever lies among those.
    pub(super) fn of_maze(pieces: &[Self]) -> Vec<&Self> {
        let leaders = pieces.iter().map(|piece| &piece.extent);
        let Some(largest) = leaders.clone().max_by_key(|extent| extent.size()) else {
            return Vec::new();
        };
        // A thin piece, such as an underlined caption, must be a whole side.
        let is_long = |along: usize, across: usize, most: usize| {
            if 8 * across < along {
                10 * along >= 9 * most
            } else {
                2 * along > most
            }
        };
        let is_large = |Extent { rows, cols }: &&Extent| {
            is_long(rows.len(), cols.len(), largest.rows.len())
                || is_long(cols.len(), rows.len(), largest.cols.len())
        };
        let mut whole = Extent::default();
        leaders.filter(is_large).flat_map(Extent::corners).for_each(|pos| whole.add(pos));
        let belongs = |piece: &&Self| {
            let [first, last] = piece.extent.corners();
            let middle = Pos::new((first.row + last.row) / 2, (first.col + last.col) / 2);
            let is_fair = 8 * piece.extent.size() > largest.size();
            (whole.contains(first) && whole.contains(last)) || (is_fair && whole.contains(middle))
        };
        pieces.iter().filter(belongs).collect()
    }
}
