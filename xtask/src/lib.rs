#![doc = include_str!("../README.md")]

pub mod bundle;
mod cases;
pub mod export;
pub mod verify;
mod workspace;

pub use workspace::{Problem, Workspace};
