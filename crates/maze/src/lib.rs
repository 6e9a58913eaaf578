#![doc = include_str!("../README.md")]

mod bidirectional;
mod branchless;
#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod display;
mod distances;
mod format;
mod judge;
mod model;
mod moving_ai;
mod neighbors;
mod parse;
mod route;
mod search;
mod solve;
mod space;
mod tuples;

#[cfg(feature = "cli")]
pub use bfs_cli::Replay;
pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Maze, Terrain};
pub use neighbors::Neighbors;
pub use route::Route;
pub use search::MazeSpace;
pub use solve::{Algo, Options};
