//! `--algo branchless`: the route of `search.rs` in half the time.
//!
//! A processor cannot guess which neighbors are walls or were seen, and one wrong guess takes longer
//! than all the other work on a cell. So this search never asks. Walls are marked as seen before it
//! begins, every neighbor is written into the next layer, and only an unseen one is counted:
//!
//! ```text
//! next layer  [ a  b | c ]      c was seen, so the count stays at 2, and d will overwrite it
//! ```
//!
//! It runs from the goals. Each cell's mark is then the step to take from there, and no table of
//! distances is needed to find the same route among equally short ones.

use bfs_core::{Cell, Direction, Grid};

use crate::{MazeSpace, Route, Terrain};

/// A mark is one of these two, or else the number of the direction in which the cell was reached.
const UNSEEN: u8 = u8::MAX;
const CLOSED: u8 = u8::MAX - 1;

/// The maze must have no water, and the moves must not be octile.
pub(crate) fn route(space: MazeSpace<'_>) -> Option<Route> {
    let (start, goals) = (space.start?, Vec::from_iter(space.goals()));
    let directions = space.neighbors.adjacency().directions();
    let mut marks =
        space.maze.terrain.map(|&cell| if cell == Terrain::Wall { CLOSED } else { UNSEEN });
    // With the number of directions a constant, the compiler writes their loop out.
    match directions.len() {
        4 => flood::<4>(&mut marks, directions, goals, start),
        _ => flood::<8>(&mut marks, directions, goals, start),
    }

    // No step leads into a wall, so the first closed cell on the way is a goal.
    let (mut cell, mut moves) = (start, Vec::new());
    while marks[cell] != CLOSED {
        let step = directions.get(usize::from(marks[cell]))?.opposite();
        moves.push(step);
        cell = marks.step(cell, step);
    }
    Some(Route::of_steps(marks.pos(start), moves))
}

/// Marks layer after layer around `sources`, until one holds `target` or none is left.
fn flood<const N: usize>(
    marks: &mut Grid<u8>,
    directions: &[Direction],
    sources: Vec<Cell>,
    target: Cell,
) {
    let directions: [Direction; N] = std::array::from_fn(|number| directions[number]);
    sources.iter().for_each(|&source| marks[source] = CLOSED);
    let (mut len, mut layer, mut next_layer) = (sources.len(), sources, Vec::new());
    while len > 0 && marks[target] == UNSEEN {
        if next_layer.len() < N * len {
            next_layer.resize(N * len, target);
        }
        let mut count = 0;
        for &cell in &layer[..len] {
            for (number, &direction) in directions.iter().enumerate() {
                let next = marks.step(cell, direction);
                let mark = &mut marks[next];
                let is_unseen = *mark == UNSEEN;
                // Arithmetic that cannot become a branch: it turns UNSEEN into the number.
                *mark -= u8::from(is_unseen) * (UNSEEN - number as u8);
                next_layer[count] = next;
                count += usize::from(is_unseen);
            }
        }
        std::mem::swap(&mut layer, &mut next_layer);
        len = count;
    }
}
