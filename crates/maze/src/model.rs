//! Mazes, the rules for moving in them, and routes.

use std::f64::consts::SQRT_2;

use bfs_core::{Adjacency, Cell, Cost, Direction, Grid, Pos};

/// A grid with a start and a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    pub(crate) fn open_cell(&self, pos: Pos) -> Option<Cell> {
        self.terrain.cell(pos).filter(|&cell| self.terrain[cell] != Terrain::Wall)
    }

    /// The cells of the start and the goal, or neither if one is not open.
    pub(crate) fn ends(&self) -> (Option<Cell>, Option<Cell>) {
        self.open_cell(self.start).zip(self.open_cell(self.goal)).unzip()
    }

    /// Whether a walker at `cell` may step in `direction`. An octile step needs room on both sides.
    #[inline(always)]
    pub(crate) fn can_step(&self, cell: Cell, direction: Direction, neighbors: Neighbors) -> bool {
        let here = self.terrain[cell];
        let can_enter =
            |direction| self.terrain[self.terrain.step(cell, direction)] as u8 <= here as u8;
        let sides = direction.parts().filter(|_| neighbors.minds_corners(direction));
        here != Terrain::Wall
            && can_enter(direction)
            && sides.map_or(true, |sides| sides.into_iter().all(can_enter))
    }
}

/// Which steps there are, and what they cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Neighbors {
    /// Up, right, down and left.
    #[cfg_attr(feature = "cli", value(name = "4"))]
    Four,
    /// Diagonals too, at the same cost, even between two walls.
    #[cfg_attr(feature = "cli", value(name = "8"))]
    Eight,
    /// Diagonals at a cost of √2, and never past the corner of a wall.
    Octile,
}

/// No fraction with a smaller denominator is closer to √2 than `DIAGONAL / STRAIGHT`. So whole
/// costs put any two routes of under a billion steps in the order of their exact lengths.
const STRAIGHT: Cost = 1_311_738_121;
const DIAGONAL: Cost = 1_855_077_841;

impl Neighbors {
    #[inline(always)]
    pub(crate) fn adjacency(self) -> Adjacency {
        match self {
            Self::Four => Adjacency::Four,
            Self::Eight | Self::Octile => Adjacency::Eight,
        }
    }

    #[inline(always)]
    pub(crate) fn minds_corners(self, direction: Direction) -> bool {
        self == Self::Octile && direction.parts().is_some()
    }

    #[inline(always)]
    pub(crate) fn weight(self, direction: Direction) -> Cost {
        match (self, direction.parts()) {
            (Self::Octile, Some(_)) => DIAGONAL,
            (Self::Octile, None) => STRAIGHT,
            _ => 1,
        }
    }

    /// The cost of a straight step, in a search's limits and events: 1, but far more for octile moves.
    pub fn unit(self) -> Cost {
        self.weight(Direction::Up)
    }

    /// The cost if there were no walls, which can only be too low.
    #[inline(always)]
    pub(crate) fn estimate(self, from: Pos, to: Pos) -> Cost {
        let (rows, cols) = (from.row.abs_diff(to.row) as Cost, from.col.abs_diff(to.col) as Cost);
        match self {
            Self::Four => rows + cols,
            Self::Eight => rows.max(cols),
            Self::Octile => rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT,
        }
    }
}

/// How to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// Breadth-first from the goal. It cannot weigh steps, so for octile moves Dijkstra stands in.
    Bfs,
    /// From both ends, to the same route. For octile moves Dijkstra stands in.
    Bidirectional,
    /// Cheapest first.
    Dijkstra,
    /// Cheapest first, counting the distance left as if there were no walls.
    Astar,
}

impl Algo {
    pub(crate) fn suited_to(self, neighbors: Neighbors) -> Self {
        match (self, neighbors) {
            (Self::Bfs | Self::Bidirectional, Neighbors::Octile) => Self::Dijkstra,
            _ => self,
        }
    }
}

/// A walk through a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Pos,
    pub(crate) moves: Vec<Direction>,
}

impl Route {
    /// The route from `start` that undoes `moves`, which led there.
    pub(crate) fn retraced(start: Pos, mut moves: Vec<Direction>) -> Self {
        moves.reverse();
        moves.iter_mut().for_each(|direction| *direction = direction.opposite());
        Self { start, moves }
    }

    /// The steps.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Every position on the way, both ends included.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + '_ {
        let later = self.moves.iter().scan(self.start, |pos, direction| {
            let (down, right) = direction.delta();
            *pos = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
            Some(*pos)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The distance walked, a diagonal step being √2.
    pub fn distance(&self) -> f64 {
        let diagonals = self.moves.iter().filter(|direction| direction.parts().is_some()).count();
        (self.moves.len() - diagonals) as f64 + diagonals as f64 * SQRT_2
    }
}
