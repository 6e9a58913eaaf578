const ALGO: eight_puzzle::Algo = eight_puzzle::Algo::Astar;

/// `solve_with` would bring the pattern databases along, so this calls the engines themselves.
#[allow(unused_variables)] // A bundle keeps only the arm of its own algorithm.
fn shortest_moves(start: Board) -> Option<String> {
    use bfs_core::{Pos, Search};
    use eight_puzzle::{Algo, Board as Tiles, Shape, Solver};

    let shape = Shape::new(ROWS, COLS).expect("the board is small enough");
    let [start, goal] = [start, GOAL].map(|board| {
        let numbers = board.map(|tile| tile.to_digit(10).unwrap_or(0) as u8);
        Tiles::new(shape, &numbers).expect("a board holds every tile")
    });
    let distance = |(at, home): (Pos, Pos)| at.manhattan(home) as u64;
    let manhattan =
        |board: &Tiles| board.positions().zip(goal.positions()).map(distance).sum::<u64>();
    let is_goal = |board: &Tiles| *board == goal;
    let mut search = Search::new(Solver::new(goal).space(start));
    let path = match ALGO {
        Algo::Astar => search.astar([start], is_goal, |_, _| 1, manhattan),
        Algo::Bfs => search.bfs([start], is_goal),
        Algo::Bidirectional => search.bidirectional([start], [goal]),
        Algo::Dfs => search.dfs([start], is_goal),
        Algo::Greedy => search.greedy([start], is_goal, manhattan),
        // The batches find the same moves, and gain nothing on so small a board.
        Algo::Idastar | Algo::Batches => search.idastar([start], is_goal, |_, _| 1, manhattan),
    };
    Some(path.found()?.moves().iter().map(|step| step.letter()).collect())
}
