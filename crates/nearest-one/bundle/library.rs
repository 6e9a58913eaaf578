const ALGO: nearest_one::Algo = nearest_one::Algo::Bfs;

/// The distance from each cell to the nearest of `ones`.
fn distances(rows: usize, cols: usize, ones: &[Cell]) -> Vec<Vec<Option<usize>>> {
    use nearest_one::{Matrix, Options};

    let mut cells = vec![vec![false; cols]; rows];
    ones.iter().for_each(|&(row, col)| cells[row][col] = true);
    let matrix = Matrix::new(bfs_core::Grid::from_rows(cells, false).ok().expect("a rectangle"));
    let report = matrix.solve_with(Options::new().algo(ALGO));
    let Some(map) = report.answer() else { return vec![vec![None; cols]; rows] };
    map.iter_rows().map(|row| row.map(|distance| Some(distance as usize)).collect()).collect()
}
