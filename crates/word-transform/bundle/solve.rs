use bfs_core::{Limit, Limits};
use word_transform::{Algo, Options, Puzzle};

const ALGO: Algo = Algo::Bidirectional;

/// The fewest steps, if `max_steps` are enough. Words can grow for ever, so the memory has a limit.
fn solve(puzzle: &Puzzle, max_steps: usize) -> Result<Option<usize>, Limit> {
    let options = Options::new().algo(ALGO).limits(Limits::NONE.states(8_000_000));
    puzzle.solve_with(max_steps, options).into_outcome().map(|steps| steps.len()).decided()
}
