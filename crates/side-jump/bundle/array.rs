impl Solution {
    pub fn min_side_jumps(obstacles: Vec<i32>) -> i32 {
        let obstacles = obstacles.iter().map(|&value| OBSTACLES[value as usize]).collect();
        solve(&Road::new(obstacles).expect("both ends of a road are clear")) as i32
    }
}
