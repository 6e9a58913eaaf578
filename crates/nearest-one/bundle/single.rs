/// Reads the size, then rows of 0 and 1.
fn run(input: &mut Input) -> Result<String, String> {
    let mut answer = String::new();
    let (rows, cols) = (input.number()?, input.number()?);
    for row in solve(input.grid(rows, cols, &[('0', false), ('1', true)])?) {
        answer += &row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
        answer.push('\n');
    }
    Ok(answer)
}
