//! A shortest solution of the eight puzzle, by A*.
//!
//! The input is the nine tiles row by row, with `x` for the blank.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::{io, process};

const ROWS: usize = 3;
const COLS: usize = 3;
const BLANK: char = 'x';
const GOAL: Board = ['1', '2', '3', '4', '5', '6', '7', '8', BLANK];

/// The tiles row by row: cell `at` is in row `at / COLS` and column `at % COLS`.
type Board = [char; ROWS * COLS];

fn cell_of(tile: char, board: &Board) -> usize {
    board.iter().position(|&other| other == tile).expect("a board holds every tile")
}

/// The Manhattan distance: the rows and columns between each tile and its home, added up. The
/// blank is not a tile.
fn estimate(board: &Board) -> usize {
    let distance = |tile: char| {
        let (at, home) = (cell_of(tile, board), cell_of(tile, &GOAL));
        (at / COLS).abs_diff(home / COLS) + (at % COLS).abs_diff(home % COLS)
    };
    board.iter().copied().filter(|&tile| tile != BLANK).map(distance).sum()
}

/// How many pairs of tiles are out of order.
fn inversions(board: &Board) -> usize {
    let tiles: Vec<char> = board.iter().copied().filter(|&tile| tile != BLANK).collect();
    let smaller_after = |at: usize| tiles[at..].iter().filter(|&&tile| tile < tiles[at]).count();
    (0..tiles.len()).map(smaller_after).sum()
}

/// No move changes whether the inversions are even or odd in number.
fn is_solvable(board: &Board) -> bool {
    inversions(board) % 2 == inversions(&GOAL) % 2
}

/// Each move of the blank, and the board that it makes.
fn slides(board: &Board) -> Vec<(char, Board)> {
    let blank = cell_of(BLANK, board);
    let mut boards = Vec::new();
    for (letter, down, right) in [('u', -1, 0), ('d', 1, 0), ('l', 0, -1), ('r', 0, 1)] {
        // A step back from 0 wraps around to a huge number, so one test guards both edges.
        let row = (blank / COLS).wrapping_add_signed(down);
        let col = (blank % COLS).wrapping_add_signed(right);
        if row < ROWS && col < COLS {
            let mut next = *board;
            next.swap(blank, row * COLS + col);
            boards.push((letter, next));
        }
    }
    boards
}

fn shortest_moves(start: Board) -> Option<String> {
    let mut fewest = HashMap::from([(start, 0)]);
    // A `BinaryHeap` pops its greatest entry, and `Reverse` turns the order around.
    let mut queue = BinaryHeap::from([(Reverse(estimate(&start)), start, String::new())]);
    while let Some((_, board, moves)) = queue.pop() {
        if board == GOAL {
            return Some(moves);
        }
        if moves.len() > fewest[&board] {
            continue; // A shorter way to this board was found while this entry waited.
        }
        for (letter, next) in slides(&board) {
            let depth = moves.len() + 1;
            if depth < *fewest.get(&next).unwrap_or(&usize::MAX) {
                fewest.insert(next, depth);
                queue.push((Reverse(depth + estimate(&next)), next, format!("{moves}{letter}")));
            }
        }
    }
    None
}

fn parse(text: &str) -> Option<Board> {
    let tiles: Vec<char> = text.split_whitespace().flat_map(str::chars).collect();
    let is_whole = tiles.len() == GOAL.len() && GOAL.iter().all(|tile| tiles.contains(tile));
    is_whole.then(|| std::array::from_fn(|at| tiles[at]))
}

fn print_answer(moves: Option<String>) {
    println!("{}", moves.as_deref().unwrap_or("unsolvable"));
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some(start) = parse(&text) else {
        eprintln!("expected the tiles 1 to 8 and the blank {BLANK}, once each");
        process::exit(2);
    };
    print_answer(if is_solvable(&start) { shortest_moves(start) } else { None });
}
