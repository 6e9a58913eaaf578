//! The tests share one binary, so that they are compiled and linked once.

mod jumps;
mod library;
mod numbers;
mod oracle;
mod pictures;
mod reading;
