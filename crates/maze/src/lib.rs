#![doc = include_str!("README.md")]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod enclosure;
mod fast;
mod legend;
mod marks;
mod model;
mod moving_ai;
mod parse;
mod search;
mod solve;

#[cfg(feature = "cli")]
pub use bfs_cli::Replay;
pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::app;
pub use enclosure::Enclosure;
pub use legend::{End, Legend};
pub use model::neighbors::Neighbors;
pub use model::route::Route;
pub use model::{Maze, Terrain};
pub use search::MazeSpace;
pub use solve::algo::{Algo, Options};
