/// Reads a count, of the points or of the stretches between them, and a value for each point.
fn run(input: &mut Input) -> Result<String, String> {
    let count = input.number()?;
    let symbols =
        [('0', OBSTACLES[0]), ('1', OBSTACLES[1]), ('2', OBSTACLES[2]), ('3', OBSTACLES[3])];
    let mut obstacles = input.symbols(count, &symbols)?;
    if !input.is_finished() {
        obstacles.extend(input.symbols(1, &symbols)?);
    }
    let road = Road::new(obstacles).ok_or("both ends of a road must be clear")?;
    Ok(format!("{}\n", solve(&road)))
}
