/// Reads nine digits, with 0 for the blank. Prints the number of moves to 123804765.
fn run(input: &mut Input) -> Result<String, String> {
    let digits: Vec<_> = "012345678".chars().zip(0..).collect();
    let shape = Shape::new(3, 3).expect("nine cells are few enough");
    let board = Board::new(shape, &input.symbols(9, &digits)?).ok_or("a tile is repeated")?;
    let goal = Board::new(shape, &[1, 2, 3, 8, 0, 4, 7, 6, 5]).expect("each tile is there");
    let steps = solve(board, goal).map_or(-1, |moves| moves.len() as i32);
    Ok(format!("{steps}\n"))
}
