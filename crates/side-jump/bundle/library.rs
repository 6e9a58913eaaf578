const ALGO: side_jump::Algo = side_jump::Algo::Deque;

/// `blocked[point]` is the lane that is blocked there, or 0.
fn fewest_jumps(blocked: &[usize]) -> usize {
    use side_jump::{Options, Road};

    let values: Vec<u8> = blocked.iter().map(|&lane| lane as u8).collect();
    let road = Road::try_from(values).ok().expect("both ends are free");
    let report = road.solve_with(Options::new().algo(ALGO));
    report.answer().expect("every road has a route").len()
}
