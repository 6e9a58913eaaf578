#![doc = include_str!("README.md")]

#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod format;
mod judge;
mod model;
mod painter;
mod parse;
mod runs;
mod search;
mod solve;

#[cfg(feature = "cli")]
pub use bfs_cli::Replay;
pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Field, Neighbors};
pub use solve::{Algo, Options};
