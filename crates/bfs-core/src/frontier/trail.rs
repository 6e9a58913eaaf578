//! The path that a depth-first search is on, which it must not cross.
//!
//! Comparing a new state with the whole path would take time in the square of its length. So the
//! path is also a small hash table, whose key is any number that equal states share. Each bucket
//! is a list that runs from its newest node to its oldest.

use crate::{Cost, Path};

/// A state that is waiting on the stack, or is on the path being tried.
#[derive(Clone)]
pub(crate) struct Node<S, M> {
    pub(crate) state: S,
    pub(crate) step: Option<M>,
    pub(crate) depth: usize,
    pub(crate) cost: Cost,
    pub(crate) estimate: Cost,
}

impl<S, M> Node<S, M> {
    pub(crate) fn source(estimate: Cost, state: S) -> Self {
        Self { state, step: None, depth: 0, cost: 0, estimate }
    }

    #[inline]
    pub(crate) fn child(&self, step: M, cost: Cost, estimate: Cost, state: S) -> Self {
        Self { state, step: Some(step), depth: self.depth + 1, cost, estimate }
    }

    /// The textbook's g + h.
    #[inline]
    pub(crate) fn total(&self) -> Cost {
        self.cost.saturating_add(self.estimate)
    }
}

/// A depth that no node has, which ends a bucket's list.
const NONE: usize = usize::MAX;

pub(crate) struct Trail<S, M, Key> {
    /// Each node, with the depth of the one before it in its bucket.
    nodes: Vec<(Node<S, M>, usize)>,
    /// The depth of each bucket's newest node. The buckets are a power of two in number.
    newest: Vec<usize>,
    key: Key,
}

impl<S: PartialEq, M, Key: Fn(&Node<S, M>) -> u64> Trail<S, M, Key> {
    pub(crate) fn new(key: Key) -> Self {
        Self { nodes: Vec::new(), newest: vec![NONE; 256], key }
    }

    /// Backs up to the parent of `node`, and then goes on to `node`.
    #[inline(always)]
    pub(crate) fn go_to(&mut self, node: Node<S, M>) {
        while self.nodes.len() > node.depth {
            let Some((left, before)) = self.nodes.pop() else { break };
            let bucket = self.bucket(&left);
            self.newest[bucket] = before;
        }
        if self.nodes.len() == self.newest.len() {
            self.grow();
        }
        self.push(node);
    }

    /// The node that the path ends at.
    #[inline]
    pub(crate) fn end(&self) -> &Node<S, M> {
        &self.nodes[self.nodes.len() - 1].0
    }

    /// Whether the state of `node` is on the path.
    #[inline]
    pub(crate) fn passes(&self, node: &Node<S, M>) -> bool {
        let mut depth = self.newest[self.bucket(node)];
        // No list is longer than the path. Saying so lets the compiler drop the loop for states
        // that are never equal.
        for _ in 0..self.nodes.len() {
            let Some((earlier, before)) = self.nodes.get(depth) else { break };
            if earlier.state == node.state {
                return true;
            }
            depth = *before;
        }
        false
    }

    pub(crate) fn into_path(self) -> Path<S, M> {
        let cost = self.end().cost;
        let (states, steps): (Vec<_>, Vec<_>) =
            self.nodes.into_iter().map(|(node, _)| (node.state, node.step)).unzip();
        Path { states, moves: steps.into_iter().flatten().collect(), cost }
    }

    #[inline]
    fn push(&mut self, node: Node<S, M>) {
        let bucket = self.bucket(&node);
        let before = std::mem::replace(&mut self.newest[bucket], self.nodes.len());
        self.nodes.push((node, before));
    }

    #[cold]
    fn grow(&mut self) {
        self.newest = vec![NONE; 4 * self.newest.len()];
        std::mem::take(&mut self.nodes).into_iter().for_each(|(node, _)| self.push(node));
    }

    /// The odd factor spreads keys that are all multiples of some unit.
    #[inline]
    fn bucket(&self, node: &Node<S, M>) -> usize {
        ((self.key)(node).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize
            & (self.newest.len() - 1)
    }
}
