#![doc = include_str!("README.md")]

mod bytes;
#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod fast;
mod format;
mod model;
mod parse;
mod search;
mod solve;

#[cfg(feature = "cli")]
pub use bfs_cli::Replay;
pub use bfs_core;
pub use bfs_input;
pub use bytes::RoadError;
#[cfg(feature = "cli")]
pub use cli::app;
pub use model::{Frog, Jump, Lane, Move, Road, Route};
pub use search::SideJumpSpace;
pub use solve::{Algo, Options};
