//! The input is `n m`, and then n rows of 0 (open) and 1 (wall). Only the path's length is printed.

fn print_answer(path: Option<Vec<Cell>>) {
    match path {
        Some(path) => println!("{}", path.len() - 1),
        None => println!("-1"),
    }
}
