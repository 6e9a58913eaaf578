//! Each obstacle is 0, or the lane from 1 to 3 that is blocked at that point.

impl Solution {
    pub fn min_side_jumps(obstacles: Vec<i32>) -> i32 {
        let blocked: Vec<usize> = obstacles.iter().map(|&lane| lane as usize).collect();
        fewest_jumps(&blocked) as i32
    }
}
