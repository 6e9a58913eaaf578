#![doc = include_str!("README.md")]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod fast;
mod heuristic;
mod model;
mod parse;
mod search;
mod solve;

#[cfg(feature = "cli")]
pub use bfs_cli::Replay;
pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::app;
pub use heuristic::Heuristic;
pub use model::shape::{Move, Shape};
pub use model::{Board, SizedBoard, Solution};
pub use search::EightPuzzleSpace;
pub use solve::{Algo, Options, Solver};
