/// Reads five rows of 0 for open and 1 for wall. Prints the cells of the route.
fn run(input: &mut Input) -> Result<String, String> {
    let maze = maze_of(input.grid(5, 5, &[('0', Terrain::Open), ('1', Terrain::Wall)])?);
    Ok(match solve(&maze, Neighbors::Four) {
        Some(route) => {
            route.positions().map(|pos| format!("({}, {})\n", pos.row, pos.col)).collect()
        }
        None => "-1\n".into(),
    })
}
