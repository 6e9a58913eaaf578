//! Here the board has two rows of three, with 0 for the blank.

const ROWS: usize = 2;
const GOAL: Board = ['1', '2', '3', '4', '5', BLANK];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let tiles = [BLANK, '1', '2', '3', '4', '5'];
        let start: Board = std::array::from_fn(|at| tiles[board[at / COLS][at % COLS] as usize]);
        let moves = if is_solvable(&start) { shortest_moves(start) } else { None };
        moves.map_or(-1, |moves| moves.len() as i32)
    }
}
