//! The fewest steps that turn one string into another, by a breadth-first search from both ends.
//!
//! The input is `start goal`, and then one rule `from to` a line.

use std::collections::{HashSet, VecDeque};
use std::{io, mem, process};

const MOST_STEPS: usize = 10;

/// A string is kept as bytes, so that it can be cut at any position.
type Word = Vec<u8>;
/// The part to find, and what replaces it.
type Rule<'a> = (&'a [u8], &'a [u8]);

/// One of the two searches. Between turns, its queue holds exactly one layer.
struct Side<'a> {
    rules: Vec<Rule<'a>>,
    queue: VecDeque<Word>,
    seen: HashSet<Word>,
}

impl<'a> Side<'a> {
    fn new(source: &[u8], rules: Vec<Rule<'a>>) -> Self {
        let word = source.to_vec();
        Side { rules, queue: VecDeque::from([word.clone()]), seen: HashSet::from([word]) }
    }
}

/// Every word that one rule, used at one place, makes of `word`.
fn rewrites(word: &[u8], rules: &[Rule]) -> Vec<Word> {
    let mut words = Vec::new();
    for &(from, to) in rules {
        for at in 0..word.len() {
            if word[at..].starts_with(from) {
                words.push([&word[..at], to, &word[at + from.len()..]].concat());
            }
        }
    }
    words
}

fn fewest_steps(start: &[u8], goal: &[u8], rules: Vec<Rule>) -> Option<usize> {
    if start == goal {
        return Some(0);
    }
    let reversed = rules.iter().map(|&(from, to)| (to, from)).collect();
    let mut side = Side::new(start, rules);
    let mut other = Side::new(goal, reversed);
    for steps in 1..=MOST_STEPS {
        if other.queue.len() < side.queue.len() {
            mem::swap(&mut side, &mut other);
        }
        if side.queue.is_empty() {
            return None;
        }
        // Taking the queue leaves an empty one, in which the next layer gathers.
        for word in mem::take(&mut side.queue) {
            for next in rewrites(&word, &side.rules) {
                if other.seen.contains(&next) {
                    return Some(steps);
                }
                // No turn follows the last, so its layer need not be stored.
                if steps < MOST_STEPS && side.seen.insert(next.clone()) {
                    side.queue.push_back(next);
                }
            }
        }
    }
    None
}

/// The start, the goal and the rules.
fn parse(text: &str) -> Option<(&[u8], &[u8], Vec<Rule<'_>>)> {
    let words: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    if words.is_empty() || words.len() % 2 == 1 {
        return None;
    }
    Some((words[0], words[1], words[2..].chunks(2).map(|pair| (pair[0], pair[1])).collect()))
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some((start, goal, rules)) = parse(&text) else {
        eprintln!("expected `start goal`, and then one rule `from to` a line");
        process::exit(2);
    };
    match fewest_steps(start, goal, rules) {
        Some(steps) => println!("{steps}"),
        None => println!("NO ANSWER!"),
    }
}
