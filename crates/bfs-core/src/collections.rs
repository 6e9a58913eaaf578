//! The only file that names other crates. A single-file bundle swaps these aliases for std types.

/// A vector that holds up to `N` items without allocating: a good home for a short state.
pub type InlineVec<T, const N: usize> = smallvec::SmallVec<[T; N]>;

pub(crate) type Mixer = ahash::AHasher;
