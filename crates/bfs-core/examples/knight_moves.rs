//! A knight on an endless board: one space, searched blindly and then with an estimate.

use bfs_core::Search;

const LEAPS: [(i64, i64); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn main() {
    let mut search = Search::from_fn(|&(row, col): &(i64, i64), emit| {
        LEAPS.into_iter().for_each(|leap| emit(leap, (row + leap.0, col + leap.1)));
    });
    let is_goal = |&square: &(i64, i64)| square == (60, 60);
    // A leap covers three squares at most.
    let estimate = |&(row, col): &(i64, i64)| (row.abs_diff(60) + col.abs_diff(60)).div_ceil(3);

    let blind = search.bfs([(0, 0)], is_goal).found().map(|path| path.cost());
    println!("BFS: {blind:?} leaps, {} squares expanded", search.stats().expanded());
    let guided =
        search.astar([(0, 0)], is_goal, |_, _| 1, estimate).found().map(|path| path.cost());
    println!("A*:  {guided:?} leaps, {} squares expanded", search.stats().expanded());
    assert_eq!((blind, guided), (Some(40), Some(40)));
}
