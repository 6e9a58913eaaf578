//! The input is `n m`, and then n rows of `.` (open) and `#` (wall). The path goes from `A` to `B`.

/// The rows of the maze, with `true` for an open cell, and then its start and its goal.
fn parse(text: &str) -> Option<(Vec<Vec<bool>>, Cell, Cell)> {
    let mut words = text.split_whitespace();
    let rows: usize = words.next()?.parse().ok()?;
    let cols: usize = words.next()?.parse().ok()?;
    let lines: Vec<&str> = words.collect();
    let is_row = |line: &&str| line.len() == cols && line.chars().all(|cell| ".#AB".contains(cell));
    if lines.len() != rows || !lines.iter().all(is_row) {
        return None;
    }
    let find = |mark: char| (0..rows).find_map(|row| Some((row, lines[row].find(mark)?)));
    let open = lines.iter().map(|line| line.chars().map(|cell| cell != '#').collect()).collect();
    Some((open, find('A')?, find('B')?))
}

fn print_answer(path: Option<Vec<Cell>>) {
    let letter = |step: &[Cell]| match (step[0], step[1]) {
        (from, to) if to.0 < from.0 => 'U',
        (from, to) if to.0 > from.0 => 'D',
        (from, to) if to.1 < from.1 => 'L',
        _ => 'R',
    };
    match path.map(|path| path.windows(2).map(letter).collect::<String>()) {
        Some(letters) => println!("YES\n{}\n{letters}", letters.len()),
        None => println!("NO"),
    }
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some((open, start, goal)) = parse(&text) else {
        eprintln!("expected `n m`, and then n rows of `.` and `#`, with an `A` and a `B`");
        process::exit(2);
    };
    print_answer(search(&open, start, goal));
}
