//! The way to search that takes its options as arguments and gives a tuple.

use bfs_core::{Cell, Event, Limits, Outcome, Pos, Stats};

use crate::{Algo, Maze, MazeSpace, Neighbors, Route};

impl Maze {
    /// [`Maze::solve_with`] with its options as arguments, as a function of the start and the
    /// goal. It answers any number of queries with one search's memory.
    pub fn router<'a>(
        &'a self,
        neighbors: Neighbors,
        algo: Algo,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, Cell>) + 'a,
    ) -> impl FnMut(Pos, Pos) -> (Outcome<Route>, Stats) + 'a {
        let space = MazeSpace { other_goals: &[], ..self.space(neighbors) };
        space.solver(algo, limits, move |event| {
            if let Some(brief) = event.brief() {
                observer(brief);
            }
        })
    }
}
