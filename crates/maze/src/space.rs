//! Making a maze's state space, and the rules of movement in full, with water and corners.

use bfs_core::{Cell, Direction, Pos};

use crate::{Maze, MazeSpace, Neighbors, Terrain};

impl Maze {
    /// The state space of a walker who steps to these `neighbors`. It is right on any store, and
    /// fastest on [`on_grid`](bfs_core::Search::on_grid) of [`Maze::terrain`].
    ///
    /// The space says which steps there are. What they cost is for its searcher to say.
    pub fn space(&self, neighbors: Neighbors) -> MazeSpace<'_> {
        MazeSpace {
            maze: self,
            neighbors,
            has_only_walls: neighbors != Neighbors::Octile && !self.has_water(),
            start: self.open_cell(self.start),
            goal: self.open_cell(self.goal),
            other_goals: &self.other_goals,
        }
    }
}

impl MazeSpace<'_> {
    /// Every goal that is no wall, in reading order.
    pub fn goals(&self) -> impl Iterator<Item = Cell> + '_ {
        // All goals have one symbol, so if the first is a wall, so are the others.
        self.goal
            .into_iter()
            .chain(self.other_goals.iter().copied().filter(move |_| self.goal.is_some()))
    }

    /// The top left and bottom right of the smallest rectangle around `goal` and the other goals.
    pub(crate) fn bounds(&self, goal: Pos) -> (Pos, Pos) {
        self.other_goals.iter().fold((goal, goal), |(low, high), &cell| {
            let Pos { row, col } = self.maze.terrain.pos(cell);
            (
                Pos::new(low.row.min(row), low.col.min(col)),
                Pos::new(high.row.max(row), high.col.max(col)),
            )
        })
    }

    /// The same cells and steps, with another start and another first goal.
    pub(crate) fn between(self, start: Pos, goal: Pos) -> Self {
        Self { start: self.maze.open_cell(start), goal: self.maze.open_cell(goal), ..self }
    }

    /// Whether a walker at `cell` may step in `direction`. A wall is never entered, water is entered
    /// only from water, and an octile diagonal needs room on both its sides.
    #[inline]
    pub(crate) fn can_step(&self, cell: Cell, direction: Direction) -> bool {
        let terrain = &self.maze.terrain;
        let can_enter = |direction| match terrain[terrain.step(cell, direction)] {
            Terrain::Open => true,
            Terrain::Water => terrain[cell] == Terrain::Water,
            Terrain::Wall => false,
        };
        match (self.neighbors, direction.parts()) {
            (Neighbors::Octile, Some([one, other])) => {
                can_enter(direction) && can_enter(one) && can_enter(other)
            }
            _ => can_enter(direction),
        }
    }
}
