fn print_answer(moves: Option<String>) {
    match moves {
        Some(moves) => println!("{}", moves.len()),
        None => println!("-1"),
    }
}
