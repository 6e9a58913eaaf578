#![doc = include_str!("../README.md")]

mod paint;
mod picture;
mod replay;
mod terminal;

pub use paint::Paint;
pub use picture::Picture;
pub use replay::{Coloring, Recorder, Scene};
pub use terminal::{Line, Style};
