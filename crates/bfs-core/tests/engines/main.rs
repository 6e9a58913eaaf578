//! Every engine against Floyd-Warshall, on random directed graphs.

mod counterexamples;
mod frontier;
mod graph;
mod grid;
mod maps;
mod paths;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
