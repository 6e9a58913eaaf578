//! A move may cross a corner, and the answer counts the cells of the path.

/// Each move as (rows down, columns right): four across an edge, then four across a corner.
const MOVES: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let open: Vec<Vec<bool>> =
            grid.iter().map(|row| row.iter().map(|&cell| cell == 0).collect()).collect();
        let goal = (open.len() - 1, open[0].len() - 1);
        search(&open, (0, 0), goal).map_or(-1, |path| path.len() as i32)
    }
}
