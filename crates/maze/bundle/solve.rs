use bfs_core::{Direction, Grid, Pos};
use maze::{Algo, Maze, Neighbors, Options, Route, Terrain};

const ALGO: Algo = Algo::Bfs;

/// The maze from the top left to the bottom right of `rows`.
fn maze_of(rows: Vec<Vec<Terrain>>) -> Maze {
    Maze::new(Grid::from_rows(rows, Terrain::Wall).ok().expect("the rows make a rectangle"))
}

/// A shortest route, if there is one.
fn solve(maze: &Maze, neighbors: Neighbors) -> Option<Route> {
    maze.solve_with(neighbors, Options::new().algo(ALGO)).into_outcome().found()
}
