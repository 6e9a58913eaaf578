//! States are listed once, in the order they were found, and a hash table points into the list.
//!
//! ```text
//! slots  [ . | 2 | . | 0 | . | . | 1 | . ]     found by hash, probing to the right
//! nodes  [ start | child of 0 | child of 0 ]   found by id
//! ```
//!
//! A `HashMap` would need a second copy of each state for the frontier and a third as a parent.
//! Here those are 4-byte ids, and nothing that a search returns depends on the hash function.

use std::hash::{BuildHasher, Hash};

use super::sealed::{Insertion, Link, Operations};
use crate::collections::HashBuilder;

/// The store for any state that is `Hash + Eq`. It grows with the search.
#[derive(Clone)]
pub struct Hashed<S, M> {
    nodes: Vec<Node<S, M>>,
    /// A power of two in number, at most half of them in use. The low bits of a slot hold an id.
    /// The bits to spare hold part of the hash, which settles most probes without a look at a node.
    slots: Vec<u32>,
    hasher: HashBuilder,
}

#[derive(Clone)]
struct Node<S, M> {
    state: S,
    parent: u32,
    step: Option<M>,
}

const EMPTY: u32 = u32::MAX;
const FIRST_SLOTS: usize = 64;
const SMALL: usize = 1 << 15;

impl<S, M> Hashed<S, M> {
    /// An empty store.
    pub fn new() -> Self {
        Self { nodes: Vec::new(), slots: vec![EMPTY; FIRST_SLOTS], hasher: HashBuilder::default() }
    }
}

impl<S, M> Default for Hashed<S, M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Hash + Eq, M> Hashed<S, M> {
    /// The id of `state`, or else the empty slot where it belongs and the hash bits to put there.
    #[inline(always)]
    fn probe(&self, state: &S) -> Result<u32, (usize, u32)> {
        let ((mut at, tag), mask) = (self.home(state), self.slots.len() - 1);
        while self.slots[at] != EMPTY {
            let id = self.slots[at] ^ tag;
            if id as usize <= mask && self.nodes[id as usize].state == *state {
                return Ok(id);
            }
            at = (at + 1) & mask;
        }
        Err((at, tag))
    }

    /// The slot at which to start looking for `state`, and the hash bits that its slot would hold.
    #[inline(always)]
    fn home(&self, state: &S) -> (usize, u32) {
        let (hash, mask) = (BuildHasher::hash_one(&self.hasher, state), self.slots.len() - 1);
        ((hash >> 32) as usize & mask, hash as u32 & !(mask as u32))
    }

    /// While the table is small, room is cheaper than collisions and than growing again.
    #[cold]
    fn grow(&mut self) {
        let len = self.slots.len() * if self.slots.len() < SMALL { 8 } else { 2 };
        self.slots.clear();
        self.slots.resize(len, EMPTY);
        for (id, node) in (0..).zip(&self.nodes) {
            let (mut at, tag) = self.home(&node.state);
            while self.slots[at] != EMPTY {
                at = (at + 1) & (len - 1);
            }
            self.slots[at] = tag | id;
        }
    }
}

impl<S: Hash + Eq, M: Clone> Operations<S, M> for Hashed<S, M> {
    type Id = u32;

    #[inline(always)]
    fn insert(&mut self, state: S, link: Link<u32, M>) -> Insertion<u32, M> {
        let (at, tag) = match self.probe(&state) {
            Ok(id) => return Err((id, link)),
            Err(vacancy) => vacancy,
        };
        let id = self.nodes.len() as u32;
        let (parent, step) = link.unzip();
        self.nodes.push(Node { state, parent: parent.unwrap_or(id), step });
        self.slots[at] = tag | id;
        if 2 * self.nodes.len() > self.slots.len() {
            self.grow();
        }
        Ok(id)
    }

    #[inline(always)]
    fn find(&self, state: &S) -> Option<u32> {
        self.probe(state).ok()
    }

    #[inline(always)]
    fn state<'a>(&'a self, id: &'a u32) -> &'a S {
        &self.nodes[*id as usize].state
    }

    fn link(&self, id: u32) -> Link<u32, M> {
        let node = &self.nodes[id as usize];
        Some(node.parent).zip(node.step.clone())
    }

    fn relink(&mut self, id: u32, link: Link<u32, M>) {
        let (parent, step) = link.unzip();
        let node = &mut self.nodes[id as usize];
        (node.parent, node.step) = (parent.unwrap_or(id), step);
    }

    #[inline(always)]
    fn index(&self, id: u32) -> usize {
        id as usize
    }

    fn capacity(&self) -> usize {
        0
    }

    /// Keeps room for as many states as the last run had: the next one is likely to be alike.
    fn clear(&mut self) {
        self.slots.truncate((2 * self.nodes.len()).next_power_of_two().max(FIRST_SLOTS));
        self.slots.fill(EMPTY);
        self.nodes.clear();
    }
}
