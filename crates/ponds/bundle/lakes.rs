/// Reads the size, then rows of `W` for water and `.` for land.
fn run(input: &mut Input) -> Result<String, String> {
    let (rows, cols) = (input.number()?, input.number()?);
    let water = input.grid(rows, cols, &[('W', true), ('.', false)])?;
    Ok(format!("{}\n", solve(water, Neighbors::Eight)))
}
