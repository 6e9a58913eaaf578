//! A value for each stored state, such as its cost.

/// It is never cleared: the store knows which states are current, and each is set when stored.
pub(crate) struct PerState<T>(Vec<T>);

impl<T: Copy + Default> PerState<T> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    /// Makes room for `len` values at once. Zeroed memory costs nothing until it is written.
    pub(crate) fn reserve(&mut self, len: usize) {
        if self.0.len() < len {
            self.0 = vec![T::default(); len];
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> T {
        self.0.get(index).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, value: T) {
        if index >= self.0.len() {
            self.grow_past(index);
        }
        self.0[index] = value;
    }

    #[cold]
    fn grow_past(&mut self, index: usize) {
        self.0.resize(index + 256, T::default());
    }
}
