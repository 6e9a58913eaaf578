#![doc = include_str!("../README.md")]

pub mod bundle;
mod cases;
pub mod export;
pub mod new;
pub mod site;
pub mod verify;
mod workspace;

pub use workspace::{ProblemCrate, Workspace};

// The examples of the course's first page are run as tests of this crate.
#[cfg(doctest)]
#[doc = include_str!("../../crates/README.md")]
struct Readme;
