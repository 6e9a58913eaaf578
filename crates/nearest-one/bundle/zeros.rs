//! Here the distances are to the nearest 0, so the search starts from those.

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        let cells = (0..rows * cols).map(|at| (at / cols, at % cols));
        let zeros: Vec<Cell> = cells.filter(|&(row, col)| mat[row][col] == 0).collect();
        let number = |distance: &Option<usize>| distance.map_or(-1, |steps| steps as i32);
        distances(rows, cols, &zeros).iter().map(|row| row.iter().map(number).collect()).collect()
    }
}
