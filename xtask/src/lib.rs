#![doc = include_str!("../README.md")]

pub mod bundle;
mod cases;
pub mod export;
pub mod new;
pub mod verify;
mod workspace;

pub use workspace::{Problem, Workspace};

// The examples of the workspace's README are run as tests of this crate.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
