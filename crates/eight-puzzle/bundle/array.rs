impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let shape = Shape::new(2, 3).expect("six cells are few enough");
        let tiles: Vec<_> = board.iter().flatten().map(|&tile| tile as u8).collect();
        let start = Board::new(shape, &tiles).expect("each tile is there");
        solve(start, shape.solved()).map_or(-1, |moves| moves.len() as i32)
    }
}
