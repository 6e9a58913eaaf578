//! [`Algo::Runs`](crate::Algo::Runs): what the floods of `search.rs` find, many times sooner.

mod painter;
mod runs;

pub use painter::{labels, sizes};
pub(crate) use runs::count;
