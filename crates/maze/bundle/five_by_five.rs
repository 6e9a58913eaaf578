//! The input is five rows of five cells, each 0 (open) or 1 (wall).

/// The rows of the maze, with `true` for an open cell, or `None` if the text is not a maze.
fn parse(text: &str) -> Option<Vec<Vec<bool>>> {
    let cells: Vec<&str> = text.split_whitespace().collect();
    if cells.len() != 25 || cells.iter().any(|&cell| cell != "0" && cell != "1") {
        return None;
    }
    Some(cells.chunks(5).map(|row| row.iter().map(|&cell| cell == "0").collect()).collect())
}

fn print_answer(path: Option<Vec<Cell>>) {
    match path {
        Some(path) => path.iter().for_each(|(row, col)| println!("({row}, {col})")),
        None => println!("-1"),
    }
}
