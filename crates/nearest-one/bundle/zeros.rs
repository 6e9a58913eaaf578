impl Solution {
    /// Here the search starts from the zeros.
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        solve(mat.iter().map(|row| row.iter().map(|&cell| cell == 0).collect()).collect())
    }
}
