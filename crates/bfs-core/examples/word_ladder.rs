//! From "cold" to "warm", one letter at a time, searching from both ends.

use bfs_core::Search;

const WORDS: &str = "bold card cold cord corn hold ward warm wart word wore worm worn";

fn neighbors(word: &str) -> impl Iterator<Item = &'static str> + '_ {
    WORDS
        .split(' ')
        .filter(|other| word.chars().zip(other.chars()).filter(|(a, b)| a != b).count() == 1)
}

fn main() {
    let ladder =
        Search::from_fn(|word: &&str, emit| neighbors(word).for_each(|next| emit((), next)))
            .predecessors(|word, emit| neighbors(word).for_each(emit))
            .bidirectional(["cold"], ["warm"])
            .found()
            .expect("the list holds a ladder");
    println!("{}", ladder.states().join(" → "));
    assert_eq!(ladder.cost(), 4);
}
