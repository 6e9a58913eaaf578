//! Tuned methods. Each has the usual steps built in, and is tested to agree with `search.rs`.

pub(crate) mod branchless;
pub(crate) mod jumps;
