use side_jump::{Algo, Lane, Options, Road};

const ALGO: Algo = Algo::Deque;

/// What each value in the input stands for: a clear point, or the lane that is blocked.
const OBSTACLES: [Option<Lane>; 4] = [None, Some(Lane::One), Some(Lane::Two), Some(Lane::Three)];

/// The fewest jumps.
fn solve(road: &Road) -> usize {
    let report = road.solve_with(Options::new().algo(ALGO));
    report.into_outcome().found().expect("every road has a route").len()
}
