//! A state as a breadth-first search first reaches it.

/// A state as [`Search::traverse`](crate::Search::traverse) reaches it.
#[derive(Debug)]
pub struct Visit<'a, S> {
    pub(crate) state: &'a S,
    pub(crate) parent: Option<&'a S>,
    pub(crate) depth: usize,
}

impl<'a, S> Visit<'a, S> {
    /// The state.
    pub fn state(&self) -> &'a S {
        self.state
    }

    /// The state before it on a shortest path, which was visited earlier. A source has none.
    pub fn parent(&self) -> Option<&'a S> {
        self.parent
    }

    /// The fewest moves from a source.
    pub fn depth(&self) -> usize {
        self.depth
    }
}
