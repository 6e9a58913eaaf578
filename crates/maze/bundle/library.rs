const ALGO: maze::Algo = maze::Algo::Bfs;

/// A path with both of its ends, or `None` if there is no path.
fn search(open: &[Vec<bool>], start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    use bfs_core::{Grid, Pos};
    use maze::{Maze, Neighbors, Options, Terrain};

    let terrain = |&is_open: &bool| if is_open { Terrain::Open } else { Terrain::Wall };
    let rows = open.iter().map(|row| row.iter().map(terrain).collect::<Vec<_>>());
    let maze = Maze::new(Grid::from_rows(rows, Terrain::Wall).ok().expect("a rectangle"));
    let maze = maze.between(Pos::new(start.0, start.1), Pos::new(goal.0, goal.1));
    let neighbors = if MOVES.len() == 8 { Neighbors::Eight } else { Neighbors::Four };
    let report = maze.solve_with(neighbors, Options::new().algo(ALGO));
    report.answer().map(|route| route.positions().map(|pos| (pos.row, pos.col)).collect())
}
