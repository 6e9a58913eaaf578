/// Reads the size, then rows of 0 for open and 1 for wall. Prints the number of steps.
fn run(input: &mut Input) -> Result<String, String> {
    let (rows, cols) = (input.number()?, input.number()?);
    let maze = maze_of(input.grid(rows, cols, &[('0', Terrain::Open), ('1', Terrain::Wall)])?);
    let steps = solve(&maze, Neighbors::Four).map_or(-1, |route| route.moves().len() as i64);
    Ok(format!("{steps}\n"))
}
