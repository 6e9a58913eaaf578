use bfs_core::{Cost, Search};
use eight_puzzle::{Algo, Board, Move, Options, Shape, Sliding};

const ALGO: Algo = Algo::Astar;

/// The moves from `start` to `goal`, if there are any.
fn solve(start: Board, goal: Board) -> Option<Vec<Move>> {
    if !start.can_reach(goal) {
        return None;
    }
    let space = Sliding { start, goal };
    let manhattan = |board: &Board| -> Cost {
        board.positions().zip(goal.positions()).map(|(pos, home)| pos.manhattan(home) as Cost).sum()
    };
    let is_goal = |board: &Board| space.is_goal(board);
    let path = match ALGO {
        Algo::Astar => space.astar(manhattan, Options::new()).0,
        Algo::Bfs => Search::new(space).bfs([start], is_goal),
        Algo::Bidirectional => Search::new(space).bidirectional([start], [goal]),
        Algo::Idastar => Search::new(space).idastar([start], is_goal, |_, _| 1, manhattan),
        Algo::Dfs => Search::new(space).dfs([start], is_goal),
        Algo::Greedy => Search::new(space).greedy([start], is_goal, manhattan),
    };
    path.found().map(|path| path.into_parts().1)
}

/// The line that answers `board`: the blank's moves as letters, or `unsolvable`.
fn letters_for(board: Board) -> String {
    match solve(board, board.shape().solved()) {
        Some(moves) => moves.iter().map(|step| step.letter()).chain(['\n']).collect(),
        None => "unsolvable\n".into(),
    }
}
