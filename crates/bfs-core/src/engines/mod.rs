//! The search loops. Read `bfs.rs` first: each of the others changes one thing about it.

mod all_paths;
mod astar;
mod audit;
mod best_first;
mod bfs;
mod bidirectional;
mod bounds;
mod components;
mod cost_map;
mod dfs;
mod dijkstra;
mod distances;
mod greedy;
mod idastar;
mod iterative_deepening;
mod k_shortest;
mod relax;
mod traverse;
mod walk;
mod zero_one;

pub use all_paths::{CountError, ShortestPaths};
pub use audit::Audit;
pub use cost_map::CostMap;
pub use distances::Distances;
pub use walk::Walk;
pub use zero_one::ZeroOne;
