const ALGO: eight_puzzle::Algo = eight_puzzle::Algo::Astar;

fn shortest_moves(start: Board) -> Option<String> {
    use eight_puzzle::{Heuristic, Options, Shape, Solver};

    let convert = |board: Board| {
        let numbers = board.map(|tile| tile.to_digit(10).unwrap_or(0) as u8);
        let shape = Shape::new(ROWS, COLS).expect("the board is small enough");
        eight_puzzle::Board::new(shape, &numbers).expect("a board holds every tile")
    };
    let solver = Solver::new(convert(GOAL));
    let report = solver.solve_with(convert(start), Heuristic::Manhattan, Options::new().algo(ALGO));
    report.answer().map(|moves| moves.to_string())
}
