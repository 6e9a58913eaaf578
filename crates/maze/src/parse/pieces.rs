//! Cells that touch each other: a piece of wall, a room, an opening or a dot.

use bfs_core::{Adjacency, Cell, Direction, Grid, Pos};

pub(crate) struct Piece {
    pub(crate) cells: Vec<Cell>,
    pub(crate) extent: Extent,
    /// How many sides of its cells face a cell of the other kind.
    pub(crate) edges: usize,
}

/// The pieces that the true cells of `mask` form. Its border must be false.
pub(crate) fn pieces(mask: &Grid<bool>, adjacency: Adjacency) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut search = mask.space(adjacency, |&is| is).search();
    let searched = search.components(mask.cells_where(|&is| is), |&cell, number| {
        if number == pieces.len() {
            pieces.push(Piece { cells: Vec::new(), extent: Extent::at(mask.pos(cell)), edges: 0 });
        }
        let piece = &mut pieces[number];
        piece.cells.push(cell);
        piece.extent.add(mask.pos(cell));
        piece.edges += Direction::FOUR.iter().filter(|&&way| !mask[mask.step(cell, way)]).count();
    });
    searched.expect("there is no limit");
    pieces
}

/// The smallest rectangle round some cells, by its top left and its bottom right.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Extent {
    pub(crate) first: Pos,
    pub(crate) last: Pos,
}

impl Extent {
    pub(crate) fn at(pos: Pos) -> Self {
        Self { first: pos, last: pos }
    }

    pub(crate) fn add(&mut self, pos: Pos) {
        self.first = Pos::new(self.first.row.min(pos.row), self.first.col.min(pos.col));
        self.last = Pos::new(self.last.row.max(pos.row), self.last.col.max(pos.col));
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        (self.first.row..=self.last.row).contains(&pos.row)
            && (self.first.col..=self.last.col).contains(&pos.col)
    }

    pub(crate) fn corners(self) -> [Pos; 4] {
        let Self { first, last } = self;
        [first, Pos::new(first.row, last.col), Pos::new(last.row, first.col), last]
    }

    pub(crate) fn middle(self) -> Pos {
        Pos::new((self.first.row + self.last.row) / 2, (self.first.col + self.last.col) / 2)
    }

    /// The height and the width.
    pub(crate) fn sides(self) -> (usize, usize) {
        (self.last.row - self.first.row + 1, self.last.col - self.first.col + 1)
    }

    pub(crate) fn size(self) -> usize {
        self.sides().0 + self.sides().1
    }
}
