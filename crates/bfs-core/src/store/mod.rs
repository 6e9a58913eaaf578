//! Where a search remembers the states it has seen, and how it reached each.

mod costs;
mod dense;
mod hashed;
mod near;
mod operations;
mod per_state;
mod places;

pub(crate) use costs::Costs;
pub(crate) use dense::{checked, Dense, Numbering};
pub(crate) use hashed::Hashed;
pub use operations::Store;
pub(crate) use operations::{Insertion, Link};
pub(crate) use per_state::PerState;
pub(crate) use places::Places;
