//! The answer: a walk from the start to the goal.

use std::f64::consts::SQRT_2;
use std::fmt;

use bfs_core::{Cell, Direction, Grid, Pos};

/// A walk through a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Pos,
    pub(crate) moves: Vec<Direction>,
    /// The number and the end of each move that is no step in its direction. A route takes a byte a
    /// step, as it has none of these until such a move is added to `search.rs`.
    leaps: Vec<(usize, Pos)>,
}

impl Route {
    /// The route that takes a step in each of these directions.
    pub(crate) fn of_steps(start: Pos, moves: Vec<Direction>) -> Self {
        Self { start, moves, leaps: Vec::new() }
    }

    /// The route through `cells` of `grid`, with one of `moves` from each to the next.
    pub(crate) fn through<T>(grid: &Grid<T>, cells: &[Cell], moves: Vec<Direction>) -> Self {
        let is_leap =
            |&number: &usize| grid.step(cells[number], moves[number]) != cells[number + 1];
        let leaps =
            (0..moves.len()).filter(is_leap).map(|number| (number, grid.pos(cells[number + 1])));
        Self { start: grid.pos(cells[0]), leaps: leaps.collect(), moves }
    }

    /// The steps.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Every position on the way, both ends included.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + '_ {
        let mut leaps = self.leaps.iter().peekable();
        let later =
            self.moves.iter().enumerate().scan(self.start, move |pos, (number, direction)| {
                let (down, right) = direction.delta();
                let step =
                    Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
                *pos = leaps.next_if(|leap| leap.0 == number).map_or(step, |leap| leap.1);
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
