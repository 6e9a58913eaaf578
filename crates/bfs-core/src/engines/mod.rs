//! The search loops. Read `bfs.rs` first: each of the others changes one thing about it.

mod astar;
mod best_first;
mod bfs;
mod bidirectional;
mod components;
mod dijkstra;
mod distances;
mod idastar;
mod relax;
mod traverse;
mod zero_one;

pub use distances::Distances;
pub use traverse::Visit;
pub use zero_one::ZeroOne;
