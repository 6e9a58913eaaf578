//! A shortest path through a maze, by breadth-first search.
//!
//! The input is `n` or `n m` on a line, and then n rows of 0 (open) and 1 (wall). The path goes from
//! the top left to the bottom right.

use std::collections::VecDeque;
use std::{io, process};

/// A row and a column, counted from 0 at the top left.
type Cell = (usize, usize);

/// The fewest moves from the start to each cell, or `None` where the search has not been.
type Depths = Vec<Vec<Option<usize>>>;

/// Each move as (rows down, columns right): up, right, down and left.
const MOVES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The open cells that are one move away from this one.
fn neighbors(open: &[Vec<bool>], (row, col): Cell) -> Vec<Cell> {
    let (rows, cols) = (open.len(), open[0].len());
    let mut found = Vec::new();
    for (down, right) in MOVES {
        // One less than 0 wraps round to a huge number, so `<` guards all four sides of the grid.
        let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if row < rows && col < cols && open[row][col] {
            found.push((row, col));
        }
    }
    found
}

/// A shortest path with both of its ends, or `None` if there is no path.
fn search(open: &[Vec<bool>], start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    let mut depths: Depths = vec![vec![None; open[0].len()]; open.len()];
    let mut queue = VecDeque::new();
    if open[start.0][start.1] {
        depths[start.0][start.1] = Some(0);
        queue.push_back((start, 0));
    }
    while let Some((cell, depth)) = queue.pop_front() {
        if cell == goal {
            return Some(read_back(open, &depths, goal, depth));
        }
        for (row, col) in neighbors(open, cell) {
            // Having a depth is the mark. The first depth that a cell is given is the least.
            if depths[row][col].is_none() {
                depths[row][col] = Some(depth + 1);
                queue.push_back(((row, col), depth + 1));
            }
        }
    }
    None
}

/// Walks back from a goal of depth `steps`, always to the first neighbor whose depth is one less.
fn read_back(open: &[Vec<bool>], depths: &Depths, goal: Cell, steps: usize) -> Vec<Cell> {
    let mut path = vec![goal];
    for depth in (0..steps).rev() {
        let around = neighbors(open, path[path.len() - 1]);
        let nearer = around.into_iter().find(|&(row, col)| depths[row][col] == Some(depth));
        path.push(nearer.expect("the cell that pushed this one is such a neighbor"));
    }
    path.reverse();
    path
}

/// The rows of the maze, with `true` for an open cell, or `None` if the text is not a maze.
fn parse(text: &str) -> Option<Vec<Vec<bool>>> {
    let (header, body) = text.trim().split_once('\n')?;
    // The last number of the header is also its first when the maze is square.
    let rows: usize = header.split_whitespace().next()?.parse().ok()?;
    let cols: usize = header.split_whitespace().last()?.parse().ok()?;
    let cells: Vec<char> = body.chars().filter(|symbol| !symbol.is_whitespace()).collect();
    if cells.len() != rows.checked_mul(cols)? || cells.iter().any(|&cell| !"01".contains(cell)) {
        return None;
    }
    Some(cells.chunks(cols).map(|row| row.iter().map(|&cell| cell == '0').collect()).collect())
}

fn print_answer(path: Option<Vec<Cell>>) {
    // Printing once is much faster than printing each line of a long path.
    let lines = |path: Vec<Cell>| path.iter().map(|(row, col)| format!("{row} {col}\n")).collect();
    print!("{}", path.map_or("-1\n".to_string(), lines));
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some(open) = parse(&text) else {
        eprintln!("expected a maze of 0 and 1, in the format at the top of this program");
        process::exit(2);
    };
    let goal = (open.len() - 1, open[0].len() - 1);
    print_answer(search(&open, (0, 0), goal));
}
