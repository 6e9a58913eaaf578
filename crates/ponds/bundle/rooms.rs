/// Reads the size, then rows of `.` for floor and `#` for wall. A room is a pond of floor.
fn run(input: &mut Input) -> Result<String, String> {
    let (rows, cols) = (input.number()?, input.number()?);
    let floor = input.grid(rows, cols, &[('.', true), ('#', false)])?;
    Ok(format!("{}\n", solve(floor, Neighbors::Four)))
}
