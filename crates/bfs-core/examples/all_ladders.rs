//! Every shortest word ladder: each rung changes one letter, and is a word of the dictionary.
//!
//! The input is `FIRST LAST`, and then the dictionary. With no ladder, nothing is printed.

use std::collections::{BTreeSet, HashMap};
use std::error::Error;
use std::io::{read_to_string, stdin};

use bfs_core::Search;

/// The word with each letter in turn left out. Two words are neighbors if they share one of these.
fn patterns(word: &str) -> impl Iterator<Item = (&str, &str)> {
    word.char_indices().map(|(at, letter)| (&word[..at], &word[at + letter.len_utf8()..]))
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = read_to_string(stdin())?;
    let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
    let (first, last) = words.next().zip(words.next()).ok_or("expected two words to join")?;
    let mut fitting: HashMap<_, Vec<&str>> = HashMap::new();
    for word in BTreeSet::from_iter(words) {
        patterns(word).for_each(|pattern| fitting.entry(pattern).or_default().push(word));
    }

    let mut search = Search::from_successors(|&word: &&str| {
        patterns(word).filter_map(|pattern| fitting.get(&pattern)).flatten().copied()
    });
    if let Some(ladders) = search.shortest_paths([first], |&word| word == last).found() {
        let lines: BTreeSet<_> = ladders.paths().map(|path| path.states().join(" ")).collect();
        lines.iter().for_each(|line| println!("{line}"));
    }
    Ok(())
}
