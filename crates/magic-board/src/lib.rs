#![doc = include_str!("README.md")]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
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
pub use model::{Board, BoardError, Move, Moves};
pub use search::MagicBoardSpace;
pub use solve::{Algo, Options};
