impl Solution {
    /// An island is a pond of land.
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let land = grid.iter().map(|row| row.iter().map(|&cell| cell == '1').collect());
        solve(land.collect(), Neighbors::Four) as i32
    }
}
