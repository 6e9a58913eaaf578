//! The tests share one binary, so that they are compiled and linked once.

mod library;
mod oracle;
mod reading;
