use magic_board::{Algo, Board, Moves, Options};

const ALGO: Algo = Algo::Bfs;

/// The alphabetically first of the shortest ways to `target`.
fn solve(target: Board) -> Moves {
    let report = Board::START.solve_with(target, Options::new().algo(ALGO));
    report.into_outcome().found().expect("every board can be reached")
}
