//! bfs-core's engines, and with the `search-peers` feature those of other crates, on the same spaces.
//! Every run is timed from nothing, allocation included, and its answer is asserted.

#[cfg(feature = "search-peers")]
mod containers;
mod costs;
mod graph;
mod grids;
mod road;
mod tiles;

use std::time::Duration;

use criterion::{criterion_group, criterion_main, Criterion};

criterion_group! {
    name = engines;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .sample_size(10);
    targets = grids::maze, grids::first_maze, grids::distance_map, tiles::deepest_board,
        road::side_jump, costs::terrain, graph::million_edges, containers
}
criterion_main!(engines);

fn containers(_criterion: &mut Criterion) {
    #[cfg(feature = "search-peers")]
    containers::compare(_criterion);
}
