//! A maze, and what its cells can be.

use bfs_core::{Cell, Grid, Pos};

/// A grid with a start and a goal.
#[derive(Clone, PartialEq, Eq)]
pub struct Maze {
    pub(crate) terrain: Grid<Terrain>,
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
}

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// Ground.
    Open,
    /// Can be left for ground, but entered only from water. Moving AI maps have it.
    Water,
    /// Never entered.
    Wall,
}

impl Maze {
    /// A maze to be crossed from the top left to the bottom right.
    pub fn new(terrain: Grid<Terrain>) -> Self {
        let goal = Pos::new(terrain.rows() - 1, terrain.cols() - 1);
        Self { terrain: terrain.with_border(Terrain::Wall), start: Pos::new(0, 0), goal }
    }

    /// The same maze with other ends.
    #[must_use]
    pub fn between(self, start: Pos, goal: Pos) -> Self {
        Self { start, goal, ..self }
    }

    /// The same maze with those of its ends moved that are given.
    pub(crate) fn with_marks(self, start: Option<Pos>, goal: Option<Pos>) -> Self {
        Self { start: start.unwrap_or(self.start), goal: goal.unwrap_or(self.goal), ..self }
    }

    /// The cells.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// Where the walker stands.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where the walker is going.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The cell at `pos`, unless that is a wall or lies outside the maze.
    pub(crate) fn open_cell(&self, pos: Pos) -> Option<Cell> {
        self.terrain.cell(pos).filter(|&cell| self.terrain[cell] != Terrain::Wall)
    }

    pub(crate) fn has_water(&self) -> bool {
        // A fold never stops early, which lets the compiler test many cells at once.
        let is_wet =
            |row: &[Terrain]| row.iter().fold(false, |any, &cell| any | (cell == Terrain::Water));
        self.terrain.iter_rows().any(is_wet)
    }
}
