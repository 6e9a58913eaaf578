//! The number of ponds in a field, by flood fill.
//!
//! The input is `N M`, and then N rows of `W` (water) and `.` (dry land).

use std::collections::VecDeque;
use std::{io, process};

/// A row and a column, counted from 0 at the top left.
type Cell = (usize, usize);

/// Each move as (rows down, columns right): four across an edge, then four across a corner.
const MOVES: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

/// The wet cells that are one move away from this one.
fn neighbors(water: &[Vec<bool>], (row, col): Cell) -> Vec<Cell> {
    let (rows, cols) = (water.len(), water[0].len());
    let mut found = Vec::new();
    for (down, right) in MOVES {
        // One less than 0 wraps round to a huge number, so `<` guards all four sides of the grid.
        let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if row < rows && col < cols && water[row][col] {
            found.push((row, col));
        }
    }
    found
}

/// Marks every cell of the pond in which `source` lies.
fn flood(water: &[Vec<bool>], marked: &mut [Vec<bool>], source: Cell) {
    let mut queue = VecDeque::new();
    marked[source.0][source.1] = true;
    queue.push_back(source);
    while let Some(cell) = queue.pop_front() {
        for (row, col) in neighbors(water, cell) {
            if !marked[row][col] {
                // A cell is marked as it joins the queue, so that it cannot join twice.
                marked[row][col] = true;
                queue.push_back((row, col));
            }
        }
    }
}

/// A wet cell that no flood has marked lies in a pond that has not been counted.
fn count_ponds(water: &[Vec<bool>]) -> usize {
    let (rows, cols) = (water.len(), water[0].len());
    let mut marked = vec![vec![false; cols]; rows];
    let mut ponds = 0;
    for row in 0..rows {
        for col in 0..cols {
            if water[row][col] && !marked[row][col] {
                flood(water, &mut marked, (row, col));
                ponds += 1;
            }
        }
    }
    ponds
}

const WATER: char = 'W';
const LAND: char = '.';

/// The rows of the field, with `true` for water, or `None` if the text is not a field.
fn parse(text: &str) -> Option<Vec<Vec<bool>>> {
    let mut words = text.split_whitespace();
    let rows: usize = words.next()?.parse().ok()?;
    let cols: usize = words.next()?.parse().ok()?;
    let mut water = Vec::new();
    for word in words {
        if word.len() != cols || word.chars().any(|symbol| symbol != WATER && symbol != LAND) {
            return None;
        }
        water.push(word.chars().map(|symbol| symbol == WATER).collect());
    }
    (rows > 0 && water.len() == rows).then_some(water)
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some(water) = parse(&text) else {
        eprintln!("expected `N M`, and then N rows of M characters, each `{WATER}` or `{LAND}`");
        process::exit(2);
    };
    println!("{}", count_ponds(&water));
}
