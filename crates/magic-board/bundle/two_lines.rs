/// The second line is there even if it is empty.
fn print_answer(letters: &str) {
    println!("{}\n{letters}", letters.len());
}
