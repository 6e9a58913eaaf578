#![doc = include_str!("README.md")]

mod allowance;
#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod derivation;
mod matching;
mod model;
mod oddities;
mod packed;
mod parse;
mod search;
mod solve;
mod word;

#[cfg(feature = "cli")]
pub use bfs_cli::Replay;
pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::app;
pub use derivation::Derivation;
pub use model::{Puzzle, PuzzleError, Rule, Step};
pub use search::Rewriting;
pub use solve::{Algo, Options};
pub use word::Word;
