/// Reads nine tiles, with `x` for the blank. Prints the number of moves.
fn run(input: &mut Input) -> Result<String, String> {
    let digits: Vec<_> = "x12345678".chars().zip(0..).collect();
    let shape = Shape::new(3, 3).expect("nine cells are few enough");
    let board = Board::new(shape, &input.symbols(9, &digits)?).ok_or("a tile is repeated")?;
    let steps = solve(board, shape.solved()).map_or(-1, |moves| moves.len() as i32);
    Ok(format!("{steps}\n"))
}
