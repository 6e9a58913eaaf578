//! What a replay says of the puzzle.
#![cfg(feature = "cli")]

use eight_puzzle::{Board, Heuristic, Options, Solver};

fn page(board: &str, heuristic: Heuristic) -> String {
    let board: Board = board.parse().unwrap();
    Solver::new(board.shape().solved()).replay(board, heuristic, Options::new()).html().to_owned()
}

#[test]
fn the_heuristic_and_the_moves_are_named() {
    let page = page("1234567x8", Heuristic::Misplaced);
    assert!(page.contains(r#""heuristic":"the misplaced tiles""#));
    assert!(page.contains(r#""name":"r (blank right)""#) && !page.contains("Parity forbids"));
}

#[test]
fn parity_is_explained_with_both_boards() {
    let page = page("21345678x", Heuristic::Auto);
    let ends =
        r#""ends":[["2","1","3","4","5","6","7","8",""],["1","2","3","4","5","6","7","8",""]]"#;
    assert!(page.contains("Parity forbids") && page.contains(ends));
}
