//! The answer: a walk from the start to the goal.

use std::f64::consts::SQRT_2;
use std::fmt;

use bfs_core::{Cell, Direction, Pos};

use crate::distances::Distances;
use crate::MazeSpace;

/// A walk through a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Pos,
    pub(crate) moves: Vec<Direction>,
}

impl Route {
    /// The route to a goal that is so many `steps` from the start, read backwards from `distances`.
    ///
    /// Where several neighbors are one step nearer to the start, the first is taken: up, right,
    /// down, left, and then the diagonals. That decides among equally short routes. Of equally
    /// near goals, the first in reading order is taken.
    pub(crate) fn read_back(space: &MazeSpace<'_>, distances: &Distances, steps: usize) -> Self {
        let (terrain, directions) = (&space.maze.terrain, space.neighbors.adjacency().directions());
        let step_back = |cell: Cell, distance: usize| {
            // Being nearer is not enough: a step out of water cannot be taken the other way.
            directions.iter().copied().find(|&back| {
                let earlier = terrain.step(cell, back);
                distances.get(earlier) == Some(distance) && space.can_step(earlier, back.opposite())
            })
        };
        // The search stopped at one goal, so another that is as near may have no distance yet.
        let is_nearest = |&goal: &Cell| match steps {
            0 => Some(goal) == space.start,
            _ => step_back(goal, steps - 1).is_some(),
        };
        let mut cell = space.goals().find(is_nearest).expect("a goal was reached");
        let mut moves = Vec::with_capacity(steps);
        for distance in (0..steps).rev() {
            let back = step_back(cell, distance).expect("a neighbor led to this cell");
            moves.push(back.opposite());
            cell = terrain.step(cell, back);
        }
        moves.reverse();
        Self { start: terrain.pos(cell), moves }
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

/// Every position on the way, as in `(0, 0) -> (0, 1) -> (1, 1)`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start)?;
        self.positions().skip(1).try_for_each(|pos| write!(f, " -> {pos}"))
    }
}
