//! The tests share one binary, so that they are compiled and linked once.

mod figure;
mod picture;
mod recorder;
mod terminal;
mod worksheet;
