//! Each cell's distance to the nearest 1, by one breadth-first search from all the 1s together.
//!
//! The input is `N M`, and then N rows of 0 and 1.

use std::collections::VecDeque;
use std::{io, process};

/// A row and a column, counted from 0.
type Cell = (usize, usize);

/// The distance from each cell to the nearest of `ones`. A cell is marked by having a distance.
fn distances(rows: usize, cols: usize, ones: &[Cell]) -> Vec<Vec<Option<usize>>> {
    let mut distance = vec![vec![None; cols]; rows];
    let mut queue = VecDeque::new();
    // Every source is in the queue before the first pop, so that none has a head start.
    for &(row, col) in ones {
        distance[row][col] = Some(0);
        queue.push_back(((row, col), 0));
    }
    while let Some((cell, depth)) = queue.pop_front() {
        for (row, col) in neighbors(cell) {
            if row < rows && col < cols && distance[row][col].is_none() {
                distance[row][col] = Some(depth + 1);
                queue.push_back(((row, col), depth + 1));
            }
        }
    }
    distance
}

/// Up, right, down and left. A step back from 0 wraps to a huge number, which is outside any grid.
fn neighbors((row, col): Cell) -> [Cell; 4] {
    [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))]
}

/// The number of rows, the number of columns, and the cells that hold a 1.
fn parse(text: &str) -> Option<(usize, usize, Vec<Cell>)> {
    let mut words = text.split_whitespace();
    let rows: usize = words.next()?.parse().ok()?;
    let cols: usize = words.next()?.parse().ok()?;
    let digits: Vec<u32> =
        words.flat_map(str::chars).map(|c| c.to_digit(2)).collect::<Option<_>>()?;
    if digits.is_empty() || digits.len() != rows.checked_mul(cols)? {
        return None;
    }
    let ones = (0..digits.len()).filter(|&at| digits[at] == 1).map(|at| (at / cols, at % cols));
    Some((rows, cols, ones.collect()))
}

fn print_answer(distances: Vec<Vec<Option<usize>>>) {
    // A cell is left without a distance only if there is no 1 at all.
    let show = |distance: Option<usize>| distance.map_or("-1".to_string(), |d| d.to_string());
    for row in distances {
        let words: Vec<String> = row.into_iter().map(show).collect();
        println!("{}", words.join(" "));
    }
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some((rows, cols, ones)) = parse(&text) else {
        eprintln!("expected `N M`, and then N rows of M digits, each 0 or 1");
        process::exit(2);
    };
    print_answer(distances(rows, cols, &ones));
}
