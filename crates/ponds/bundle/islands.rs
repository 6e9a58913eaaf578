//! An island is a pond of `1`s.

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let land: Vec<Vec<bool>> =
            grid.iter().map(|row| row.iter().map(|&cell| cell == '1').collect()).collect();
        count_ponds(&land) as i32
    }
}
