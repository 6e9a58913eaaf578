//! The three ways to move in a maze: to four neighbors, to eight, or to eight at their true distance.

use bfs_core::{Adjacency, Cell, Cost, Direction, Grid, Pos};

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
    #[inline]
    pub(crate) fn adjacency(self) -> Adjacency {
        match self {
            Self::Four => Adjacency::Four,
            Self::Eight | Self::Octile => Adjacency::Eight,
        }
    }

    /// The two rules of Moving AI's game maps: no step leads between water and ground, and an
    /// octile step passes no corner of a cell that it could not enter.
    #[inline]
    pub(crate) fn allow<T: PartialEq>(
        self,
        terrain: &Grid<T>,
        cell: Cell,
        step: Direction,
    ) -> bool {
        let is_alike = |direction| terrain[terrain.step(cell, direction)] == terrain[cell];
        let cuts_corner = self == Self::Octile
            && step.parts().is_some_and(|[one, other]| !is_alike(one) || !is_alike(other));
        is_alike(step) && !cuts_corner
    }

    #[inline]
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
    #[inline]
    pub(crate) fn estimate(self, from: Pos, to: Pos) -> Cost {
        let (rows, cols) = (from.row.abs_diff(to.row) as Cost, from.col.abs_diff(to.col) as Cost);
        match self {
            Self::Four => rows + cols,
            Self::Eight => rows.max(cols),
            Self::Octile => rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT,
        }
    }
}
