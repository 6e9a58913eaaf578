#![doc = include_str!("README.md")]

mod bytes;
#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod heuristic;
mod model;
mod numbered;
mod packed;
mod parse;
mod patterns;
mod search;
mod solve;
mod tiles;

#[cfg(feature = "cli")]
pub use bfs_cli::Replay;
pub use bfs_core;
pub use bfs_input;
pub use bytes::BoardError;
#[cfg(feature = "cli")]
pub use cli::app;
pub use heuristic::Heuristic;
pub use model::{Board, Move, Shape, Solution};
pub use search::Sliding;
pub use solve::{Algo, Options, Solver};
