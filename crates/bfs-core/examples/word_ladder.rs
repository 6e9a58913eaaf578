//! From "cold" to "warm", one letter at a time, searching from both ends.

use bfs_core::Search;

const WORDS: &str = "bold card cold cord corn hold ward warm wart word wore worm worn";

fn differ_by_one_letter(word: &str, other: &str) -> bool {
    word.chars().zip(other.chars()).filter(|(a, b)| a != b).count() == 1
}

fn main() {
    let mut search = Search::from_successors(|&word: &&str| {
        WORDS.split(' ').filter(move |other| differ_by_one_letter(word, other))
    });
    let ladder = search.bidirectional_undirected(["cold"], ["warm"]).found().expect("there is one");
    println!("{ladder}");
    assert_eq!(ladder.cost(), 4);
}
