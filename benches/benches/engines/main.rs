//! bfs-core's engines, and with the `peers` feature those of `pathfinding`, on the same spaces.
//! Every run is timed from nothing, allocation included, and its answer is asserted.

mod costs;
mod grids;
mod road;
mod tiles;

use criterion::{criterion_group, criterion_main};

criterion_group!(
    engines,
    grids::maze,
    grids::first_maze,
    grids::distance_map,
    tiles::deepest_board,
    road::side_jump,
    costs::terrain,
    costs::counting
);
criterion_main!(engines);
