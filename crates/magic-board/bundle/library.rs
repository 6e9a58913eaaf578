const ALGO: magic_board::Algo = magic_board::Algo::Bfs;

/// Of the shortest sequences that lead to `target`, the first in the alphabet.
fn search(target: Board) -> Option<String> {
    use magic_board::{Board, Options};

    let report = Board::START.solve_with(Board::new(target)?, Options::new().algo(ALGO));
    report.answer().map(|moves| moves.to_string())
}
