//! A priority queue with a stack for each priority. Puzzles have few priorities and many ties.

use std::collections::BTreeMap;

use crate::{Cost, InlineVec};

/// The least priority leaves first, and of equal ones the newest.
pub(crate) struct PriorityQueue<T> {
    stacks: BTreeMap<Cost, InlineVec<T, 2>>,
    len: usize,
}

impl<T> PriorityQueue<T> {
    pub(crate) fn new() -> Self {
        Self { stacks: BTreeMap::new(), len: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn push(&mut self, priority: Cost, entry: T) {
        self.stacks.entry(priority).or_default().push(entry);
        self.len += 1;
    }

    /// An emptied stack stays until the next pop, since a successor often refills it.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<T> {
        loop {
            let mut least = self.stacks.first_entry()?;
            if let Some(entry) = least.get_mut().pop() {
                self.len -= 1;
                return Some(entry);
            }
            least.remove();
        }
    }
}
