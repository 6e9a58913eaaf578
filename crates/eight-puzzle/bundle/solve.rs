use bfs_core::Cost;
use eight_puzzle::{Algo, Board, Heuristic, Move, Options, Shape, Sliding, Solver};

const ALGO: Algo = Algo::Astar;

/// A shortest way from `start` to `goal`, if there is any.
fn solve(start: Board, goal: Board) -> Option<Vec<Move>> {
    if !start.can_reach(goal) {
        return None;
    }
    match ALGO {
        Algo::Astar => {
            let homes: Vec<_> = goal.positions().collect();
            let manhattan = |board: &Board| {
                board.positions().zip(&homes).map(|(pos, &home)| pos.manhattan(home) as Cost).sum()
            };
            let (path, _) = Sliding { start, goal }.astar(manhattan, Options::new());
            path.found().map(|path| path.into_parts().1)
        }
        _ => {
            let report =
                Solver::new(goal).solve_with(start, Heuristic::Auto, Options::new().algo(ALGO));
            report.into_outcome().found().map(|solution| solution.moves().to_vec())
        }
    }
}

/// The line that answers `board`: the blank's moves as letters, or `unsolvable`.
fn letters_for(board: Board) -> String {
    match solve(board, board.shape().solved()) {
        Some(moves) => moves.iter().map(|step| step.letter()).chain(['\n']).collect(),
        None => "unsolvable\n".into(),
    }
}
