impl Solution {
    pub fn min_side_jumps(obstacles: Vec<i32>) -> i32 {
        let mut cost = [1, 0, 1];
        for blocked in obstacles {
            let free = |lane: &usize| *lane as i32 + 1 != blocked;
            let best = (0..3).filter(free).map(|lane| cost[lane]).min().unwrap();
            cost = [0, 1, 2].map(|lane| if free(&lane) { cost[lane].min(best + 1) } else { 1 << 20 });
        }
        cost.into_iter().min().unwrap()
    }
}
