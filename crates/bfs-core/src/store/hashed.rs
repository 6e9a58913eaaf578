//! States are listed once, in the order they were found, and a hash table points into the list.
//!
//! ```text
//! tags     [ 93 c1 .  . … | e7 .  .  . … ]       found by hash, in buckets of eight
//! ids      [ 0  2  .  . … | 1  .  .  . … ]
//! records  [ start | child of 0 | child of 0 ]   found by id
//! ```
//!
//! A `HashMap` would need a second copy of each state for the frontier and a third as a parent.
//! Here those are 4-byte ids, and nothing that a search returns depends on the hash function.
//!
//! `hashbrown::HashTable` and `indexmap::IndexSet` could hold the ids, but they double, and a search
//! starts small and has to hash each state anew at every step. This table grows eightfold while it
//! is small, and keeps neighbors together, as `near.rs` explains. The `containers`
//! benchmark compares the three.

use std::hash::Hash;

use super::near::near_hash;
use super::operations::{Insertion, Link, Operations};

/// The store for any state that is `Hash + Eq`. It grows with the search.
#[derive(Clone)]
pub struct Hashed<S, M> {
    records: Vec<Record<S, M>>,
    /// A byte for each entry of a bucket: 0, or a high bit and seven bits of the hash. One look at
    /// this small table shows that a state is new. The buckets are a power of two in number.
    tags: Vec<u64>,
    ids: Vec<[u32; 8]>,
}

#[derive(Clone)]
struct Record<S, M> {
    state: S,
    parent: u32,
    step: Option<M>,
}

/// The low bit of every byte, and the high bit.
const LOWS: u64 = u64::MAX / 255;
const HIGHS: u64 = LOWS << 7;
/// The most states for each bucket.
const LOAD: usize = 6;
/// A full bucket spills into the one so far ahead. The nearer ones hold its states' neighbors, and
/// are as full. The step is odd, so that it comes to every bucket.
const SPILL: usize = 9;
/// Below so many buckets, room is cheaper than growing again.
const SMALL: usize = 1 << 15;

impl<S, M> Hashed<S, M> {
    pub(crate) fn new() -> Self {
        Self { records: Vec::new(), tags: vec![0], ids: vec![[0; 8]] }
    }

    /// Empties the table, and gives it so many `buckets`.
    fn reset(&mut self, buckets: usize) {
        self.tags.clear();
        self.tags.resize(buckets, 0);
        self.ids.resize(buckets, [0; 8]);
    }
}

impl<S: Hash + Eq, M> Hashed<S, M> {
    /// The bucket in which to start looking for `state`, and its tag.
    #[inline]
    fn home(&self, state: &S) -> (usize, u8) {
        let hash = near_hash(state);
        (hash as usize & (self.tags.len() - 1), (hash >> 56) as u8 | 0x80)
    }

    /// The id of `state`, or else a bucket with room for it, and its tag.
    #[inline(always)]
    fn probe(&self, state: &S) -> Result<u32, (usize, u8)> {
        let (mut bucket, tag) = self.home(state);
        loop {
            // Taking 1 from every byte gives a high bit to each that was 0, and seldom to another.
            let difference = self.tags[bucket] ^ (LOWS * u64::from(tag));
            let mut matches = difference.wrapping_sub(LOWS) & !difference & HIGHS;
            while matches != 0 {
                let id = self.ids[bucket][matches.trailing_zeros() as usize / 8];
                if self.records[id as usize].state == *state {
                    return Ok(id);
                }
                matches &= matches - 1;
            }
            if !self.tags[bucket] & HIGHS != 0 {
                return Err((bucket, tag));
            }
            bucket = (bucket + SPILL) & (self.tags.len() - 1);
        }
    }

    /// Enters `id` in the first bucket with room.
    #[inline]
    fn enter(&mut self, (mut bucket, tag): (usize, u8), id: u32) {
        while !self.tags[bucket] & HIGHS == 0 {
            bucket = (bucket + SPILL) & (self.tags.len() - 1);
        }
        let entry = (!self.tags[bucket] & HIGHS).trailing_zeros() as usize / 8;
        self.tags[bucket] |= u64::from(tag) << (8 * entry);
        self.ids[bucket][entry] = id;
    }

    #[cold]
    fn grow(&mut self) {
        self.reset(self.tags.len() * if self.tags.len() < SMALL { 8 } else { 2 });
        for id in 0..self.records.len() {
            self.enter(self.home(&self.records[id].state), id as u32);
        }
    }
}

impl<S: Clone + Hash + Eq, M: Clone> Operations<S, M> for Hashed<S, M> {
    type Id = u32;

    #[inline(always)]
    fn insert(
        &mut self,
        state: S,
        link: Link<u32, M>,
        has_room: bool,
    ) -> Option<Insertion<u32, M>> {
        // The commonest known state is the one a step back, and that needs no hash.
        if let Some((parent, _)) = link {
            let before = self.records[parent as usize].parent;
            if self.records[before as usize].state == state {
                return Some(Err((before, link)));
            }
        }
        let vacancy = match self.probe(&state) {
            Ok(id) => return Some(Err((id, link))),
            Err(vacancy) => has_room.then_some(vacancy)?,
        };
        let id = self.records.len() as u32;
        let (parent, step) = link.unzip();
        self.records.push(Record { state, parent: parent.unwrap_or(id), step });
        self.enter(vacancy, id);
        if self.records.len() > LOAD * self.tags.len() {
            self.grow();
        }
        Some(Ok(id))
    }

    fn id_of(_: &S, earlier: usize) -> u32 {
        earlier as u32
    }

    #[inline(always)]
    fn find(&self, state: &S) -> Option<u32> {
        self.probe(state).ok()
    }

    #[inline]
    fn state<'a>(&'a self, id: &'a u32) -> &'a S {
        &self.records[*id as usize].state
    }

    fn link(&self, id: u32) -> Link<u32, M> {
        let record = &self.records[id as usize];
        Some(record.parent).zip(record.step.clone())
    }

    fn relink(&mut self, id: u32, link: Link<u32, M>) {
        let (parent, step) = link.unzip();
        let record = &mut self.records[id as usize];
        (record.parent, record.step) = (parent.unwrap_or(id), step);
    }

    #[inline]
    fn index(&self, id: u32) -> usize {
        id as usize
    }

    fn len(&self) -> usize {
        self.records.len()
    }

    /// Keeps room for as many states as the last run had: the next one is likely to be alike.
    fn clear(&mut self) {
        self.reset((self.records.len() / LOAD + 1).next_power_of_two());
        self.records.clear();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::hash::Hasher;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// A number of which only the remainder by `hashes` is hashed, so that buckets fill and spill.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Key {
        number: u32,
        hashes: u32,
    }

    impl Hash for Key {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            hasher.write_u32(self.number % self.hashes);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn it_agrees_with_a_hash_map(
            hashes in prop::sample::select(vec![1, 7, 1000]),
            runs in prop::collection::vec(prop::collection::vec((0..600_u32, any::<u32>()), 0..900), 3),
        ) {
            let mut store = Hashed::new();
            for run in runs {
                let mut model = HashMap::new();
                for (number, dice) in run {
                    let key = Key { number, hashes };
                    let link = dice.checked_rem(model.len() as u32).map(|parent| (parent, dice));
                    let (known, has_room) = (model.get(&number).map(|&(id, _)| id), dice % 9 != 0);
                    assert_eq!(store.find(&key), known);
                    let fresh = model.len() as u32;
                    let expected = known.map(|id| Err((id, link))).or(has_room.then_some(Ok(fresh)));
                    assert_eq!(store.insert(key, link, has_room), expected);
                    match known {
                        Some(id) if dice % 2 == 0 => store.relink(id, link),
                        None if has_room => {}
                        _ => continue,
                    }
                    model.insert(number, (known.unwrap_or(fresh), link));
                }
                assert_eq!(store.len(), model.len());
                for (number, (id, link)) in model {
                    assert_eq!((store.state(&id).number, store.link(id)), (number, link));
                }
                store.clear();
            }
        }
    }
}
