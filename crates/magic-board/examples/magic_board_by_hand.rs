//! The fewest moves that reach a target board, by a breadth-first search whose states are boards.
//!
//! The input is the target: the tiles 1 to 8, clockwise from the top left.

use std::collections::{HashMap, VecDeque};
use std::{io, process};

/// The tiles, clockwise from the top left.
type Board = [u8; 8];

/// For each board seen, the board before it and the move between them. The start has neither.
type CameFrom = HashMap<Board, Option<(Board, char)>>;

const START: Board = [1, 2, 3, 4, 5, 6, 7, 8];

/// Each move, and the board that it makes. The order A, B, C is what breaks ties.
///
/// ```text
/// a board      after A      after B      after C
/// a b c d      h g f e      d a b c      a g b d
/// h g f e      a b c d      e h g f      h f c e
/// ```
fn moves([a, b, c, d, e, f, g, h]: Board) -> [(char, Board); 3] {
    [
        ('A', [h, g, f, e, d, c, b, a]),
        ('B', [d, a, b, c, f, g, h, e]),
        ('C', [a, g, b, d, e, c, f, h]),
    ]
}

/// Of the shortest sequences that lead to `target`, the first in the alphabet.
fn search(target: Board) -> Option<String> {
    // A board is marked by being a key of this table.
    let mut came_from = CameFrom::from([(START, None)]);
    let mut queue = VecDeque::from([START]);
    while let Some(board) = queue.pop_front() {
        if board == target {
            return Some(read_back(&came_from, target));
        }
        for (letter, next) in moves(board) {
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, Some((board, letter)));
            queue.push_back(next);
        }
    }
    None
}

/// The moves from the start to `board`. Following the table meets them last first.
fn read_back(came_from: &CameFrom, mut board: Board) -> String {
    let mut letters = Vec::new();
    while let Some((before, letter)) = came_from[&board] {
        letters.push(letter);
        board = before;
    }
    letters.iter().rev().collect()
}

fn parse(text: &str) -> Option<Board> {
    let mut words = text.split_whitespace();
    let mut board = [0; 8];
    for tile in &mut board {
        *tile = words.next()?.parse().ok()?;
    }
    words.next().is_none().then_some(board)
}

fn print_answer(letters: &str) {
    println!("{}", letters.len());
    if !letters.is_empty() {
        println!("{letters}");
    }
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    // Every arrangement can be reached, so the search fails only if these are not the eight tiles.
    let Some(letters) = parse(&text).and_then(search) else {
        eprintln!("expected the tiles 1 to 8, once each");
        process::exit(2);
    };
    print_answer(&letters);
}
