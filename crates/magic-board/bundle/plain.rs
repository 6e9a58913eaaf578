/// Reads the target clockwise. Prints the number of moves, and their letters if there are any.
fn run(input: &mut Input) -> Result<String, String> {
    let mut tiles = [0; 8];
    for tile in &mut tiles {
        *tile = input.number()?;
    }
    let moves = solve(Board::new(tiles).ok_or("a board has each of the tiles 1 to 8")?);
    Ok(if moves.is_empty() { "0\n".into() } else { format!("{}\n{moves}\n", moves.len()) })
}
