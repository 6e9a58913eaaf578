//! Every engine against Floyd-Warshall, on random directed graphs and on all small ones.

mod counterexamples;
#[clippy::msrv = "1.88"]
mod course;
mod events;
mod examples;
mod exhaustive;
#[clippy::msrv = "1.88"]
mod explicit;
mod frontier;
mod graph;
mod grid;
mod maps;
mod mistakes;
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
