#![doc = include_str!("../README.md")]

mod figure;
mod paint;
mod picture;
mod replay;
mod terminal;

pub use figure::Figure;
pub use paint::Paint;
pub use picture::Picture;
pub use replay::{Coloring, MoveName, Recorder, Scene, Spot, Worksheet};
pub use terminal::{Line, Style};
