#![doc = include_str!("README.md")]

mod bidirectional;
mod branchless;
#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod display;
mod distances;
mod enclosure;
mod jumps;
mod legend;
mod marks;
mod model;
mod moving_ai;
mod neighbors;
mod parse;
mod route;
mod search;
mod solve;
mod space;

#[cfg(feature = "cli")]
pub use bfs_cli::Replay;
pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::app;
pub use enclosure::Enclosure;
pub use legend::{End, Legend};
pub use model::{Maze, Terrain};
pub use neighbors::Neighbors;
pub use route::Route;
pub use search::MazeSpace;
pub use solve::{Algo, Options};
