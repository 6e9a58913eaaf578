/// Reads the target clockwise. Prints the number of moves, and a line with their letters.
fn run(input: &mut Input) -> Result<String, String> {
    let mut tiles = [0; 8];
    for tile in &mut tiles {
        *tile = input.number()?;
    }
    let moves = solve(Board::new(tiles).ok_or("a board has each of the tiles 1 to 8")?);
    Ok(format!("{}\n{moves}\n", moves.len()))
}
