const ALGO: ponds::Algo = ponds::Algo::Bfs;

fn count_ponds(water: &[Vec<bool>]) -> usize {
    use ponds::{Field, Neighbors, Options};

    let cells = bfs_core::Grid::from_rows(water.to_vec(), false).ok().expect("a rectangle");
    let neighbors = if MOVES.len() == 8 { Neighbors::Eight } else { Neighbors::Four };
    let report = Field::new(&cells).solve_with(neighbors, Options::new().algo(ALGO));
    *report.answer().expect("the search has no limit")
}
