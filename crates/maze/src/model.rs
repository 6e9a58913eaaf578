//! A maze, and what its cells can be.

pub(crate) mod depths;
mod display;
pub(crate) mod goals;
pub(crate) mod leaps;
pub(crate) mod neighbors;
pub(crate) mod route;

use bfs_core::{Cell, Grid, Pos};

use leaps::Leaps;

/// A grid with a start and a goal, or several goals of which the nearest counts.
#[derive(Clone, PartialEq, Eq)]
pub struct Maze {
    pub(crate) terrain: Grid<Terrain>,
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
    /// The goals after the first, in reading order, which is also the order of `Cell`.
    pub(crate) other_goals: Vec<Cell>,
    pub(crate) leaps: Leaps,
}

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// Ground.
    Open,
    /// Can be crossed, but no step leads between it and the ground. Moving AI maps have it.
    Water,
    /// Never entered.
    Wall,
}

impl Maze {
    /// A maze to be crossed from the top left to the bottom right.
    pub fn new(terrain: Grid<Terrain>) -> Self {
        let goal = Pos::new(terrain.rows() - 1, terrain.cols() - 1);
        let terrain = terrain.with_border(Terrain::Wall);
        Self {
            terrain,
            start: Pos::new(0, 0),
            goal,
            other_goals: Vec::new(),
            leaps: Leaps::default(),
        }
    }

    /// The same maze with other ends.
    #[must_use]
    pub fn between(self, start: Pos, goal: Pos) -> Self {
        Self { start, goal, other_goals: Vec::new(), ..self }
    }

    /// The same maze with those of its ends moved that are given.
    pub(crate) fn with_marks(self, start: Option<Pos>, goal: Option<Pos>) -> Self {
        let start = start.unwrap_or(self.start);
        match goal {
            Some(goal) => self.between(start, goal),
            None => Self { start, ..self },
        }
    }

    /// The cells.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// Where the walker stands.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where the walker is going: the first of [`Maze::goals`].
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// Every goal, in reading order. A route leads to the nearest.
    pub fn goals(&self) -> impl Iterator<Item = Pos> + '_ {
        std::iter::once(self.goal)
            .chain(self.other_goals.iter().map(|&cell| self.terrain.pos(cell)))
    }

    /// Whether `pos` is a goal other than the first.
    pub(crate) fn is_other_goal(&self, pos: Pos) -> bool {
        self.terrain.cell(pos).is_some_and(|cell| self.other_goals.binary_search(&cell).is_ok())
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
