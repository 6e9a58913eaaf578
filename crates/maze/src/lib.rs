#![doc = include_str!("README.md")]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod fast;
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
pub use model::neighbors::Neighbors;
pub use model::route::Route;
pub use model::{Maze, Terrain};
pub use parse::{Enclosure, End, Legend};
pub use search::MazeSpace;
pub use solve::algo::{Algo, Options};
