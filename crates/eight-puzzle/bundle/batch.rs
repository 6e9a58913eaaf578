/// Reads boards of nine tiles until the input ends, with `x` for the blank.
fn run(input: &mut Input) -> Result<String, String> {
    let digits: Vec<_> = "x12345678".chars().zip(0..).collect();
    let shape = Shape::new(3, 3).expect("nine cells are few enough");
    let mut answer = String::new();
    while answer.is_empty() || !input.is_finished() {
        let board = Board::new(shape, &input.symbols(9, &digits)?).ok_or("a tile is repeated")?;
        answer += &letters_for(board);
    }
    Ok(answer)
}
