use bfs_core::Grid;
use ponds::{Algo, Field, Neighbors, Options};

const ALGO: Algo = Algo::Bfs;

/// The number of ponds, given which cells are wet.
fn solve(water: Vec<Vec<bool>>, neighbors: Neighbors) -> usize {
    let field = Field::new(&Grid::from_rows(water, false).ok().expect("the rows make a rectangle"));
    let report = field.solve_with(neighbors, Options::new().algo(ALGO));
    report.into_outcome().found().expect("the search has no limit")
}
