//! A maze in which a step costs 1 and a quarter turn 1000, so a state is a cell and a direction.
//!
//! The input is a grid of `.` and `#`, with the start `S`, facing east, and the end `E`. It prints
//! the least cost, and the number of cells that lie on any cheapest route.

use std::collections::HashSet;
use std::error::Error;
use std::io::{read_to_string, stdin};

use bfs_core::{Cell, Direction, Grid, Search};

fn main() -> Result<(), Box<dyn Error>> {
    let text = read_to_string(stdin())?;
    let rows = text.trim_start_matches('\u{feff}').split_whitespace().map(str::chars);
    let grid = Grid::from_rows(rows, '#').map_err(|error| error.to_string())?;
    if let Some(cell) = grid.cells_where(|&symbol| !".#SE".contains(symbol)).next() {
        return Err(format!("expected one of . # S E, found {}", grid[cell]).into());
    }
    let start = grid.cells_where(|&symbol| symbol == 'S').next().ok_or("there is no S")?;

    let mut search = Search::from_moves(|&(cell, facing): &(Cell, Direction)| {
        let step = (1, (grid.step(cell, facing), facing));
        let turns = [facing.turn_left(), facing.turn_right()].map(|turned| (1000, (cell, turned)));
        [step, turns[0], turns[1]].into_iter().filter(|&(_, (cell, _))| grid[cell] != '#')
    });
    let routes = search
        .weighted(|_, &cost, _| cost)
        .shortest_paths([(start, Direction::Right)], |&(cell, _)| grid[cell] == 'E')
        .found()
        .ok_or("there is no route from S to E")?;

    let cells: HashSet<Cell> = routes.states().iter().map(|&(cell, _)| cell).collect();
    println!("{}\n{}", routes.cost(), cells.len());
    Ok(())
}
