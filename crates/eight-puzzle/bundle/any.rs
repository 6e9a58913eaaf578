/// Reads the tiles of a square board, with `x` for the blank.
fn run(input: &mut Input) -> Result<String, String> {
    let mut tiles = Vec::new();
    while !input.is_finished() {
        tiles.push(
            input.read("a tile", |word| if word == "x" { Some(0) } else { word.parse().ok() })?,
        );
    }
    let board = Shape::square(tiles.len()).and_then(|shape| Board::new(shape, &tiles));
    Ok(letters_for(board.ok_or("the tiles must fill a square of side 2, 3 or 4, once each")?))
}
