//! The workspace's own tasks.

mod cases;
pub mod verify;
mod workspace;

pub use workspace::{Problem, Workspace};
