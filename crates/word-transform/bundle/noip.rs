/// Reads the start and the goal, then the two sides of each rule.
fn run(input: &mut Input) -> Result<String, String> {
    let (start, goal, mut rules) = (input.word()?, input.word()?, Vec::new());
    while !input.is_finished() {
        rules.push((input.word()?, input.word()?));
    }
    let puzzle = Puzzle::new(start, goal, rules).expect("no word is empty");
    Ok(match solve(&puzzle, 10).map_err(|_| "the search needs too much memory")? {
        Some(steps) => format!("{steps}\n"),
        None => "NO ANSWER!\n".into(),
    })
}
