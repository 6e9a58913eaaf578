use bfs_core::Grid;
use nearest_one::{Algo, Matrix, Options};

const ALGO: Algo = Algo::Bfs;

/// Each cell's distance to the nearest that is `true`, or -1 if none is.
fn solve(ones: Vec<Vec<bool>>) -> Vec<Vec<i32>> {
    let (rows, cols) = (ones.len(), ones[0].len());
    let matrix = Matrix::new(Grid::from_rows(ones, false).ok().expect("the rows make a rectangle"));
    match matrix.solve_with(Options::new().algo(ALGO)).into_outcome().found() {
        Some(map) => map.iter_rows().map(|row| row.map(|far| far as i32).collect()).collect(),
        None => vec![vec![-1; cols]; rows],
    }
}
