//! A priority queue for searches, in which a new priority is seldom less than the last one popped.
//!
//! It is a radix heap. An entry waits in the bucket of the highest hexadecimal digit in which its
//! priority differs from that last one, the *floor*. Only the lowest bucket is ever looked into:
//!
//! ```text
//! floor 0x52     at the floor   5·            ··
//!                [ 52  52 ]     [57] [5a 5a]  [6f 61] [80]
//! ```
//!
//! When the entries at the floor run out, the least priority in the lowest bucket becomes the floor,
//! and that bucket is dealt out again. Equal priorities always share a bucket and keep their order.
//!
//! Buckets pay only for many entries. Until there are many, the queue is one sorted list.
//!
//! A `BinaryHeap` would need a counter in each entry to keep that order, and at each level of each
//! pop the processor would have to guess a comparison. The `containers` benchmark compares the two.

use std::collections::BTreeMap;

use crate::Cost;

const DIGIT_BITS: u32 = 4;
const DIGITS: usize = 1 << DIGIT_BITS;
const FEW: usize = 64;

/// The least priority leaves first, and of equal ones the newest.
pub(crate) struct PriorityQueue<T> {
    floor: Cost,
    /// While there are no buckets, this holds every entry, with the next to leave last.
    at_floor: Vec<(Cost, T)>,
    /// A bucket for each place and digit, as far as they have been needed.
    buckets: Vec<Vec<(Cost, T)>>,
    /// A bit for each bucket that holds something.
    in_use: [u64; 4],
    /// A stack for each priority below the floor. Only an inconsistent estimate makes these.
    below: BTreeMap<Cost, Vec<T>>,
    len: usize,
}

impl<T> PriorityQueue<T> {
    pub(crate) fn new() -> Self {
        let (at_floor, buckets, below) = (Vec::new(), Vec::new(), BTreeMap::new());
        Self { floor: 0, at_floor, buckets, in_use: [0; 4], below, len: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, priority: Cost, entry: T) {
        self.len += 1;
        if self.buckets.is_empty() {
            self.sort_in(priority, entry);
        } else if priority < self.floor {
            self.put_below(priority, entry);
        } else {
            self.deal(priority, entry);
        }
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        if !self.below.is_empty() {
            self.bring_up_least();
        } else if self.at_floor.is_empty() {
            self.raise_floor();
        }
        self.at_floor.pop().map(|(_, entry)| entry)
    }

    #[inline(always)]
    fn sort_in(&mut self, priority: Cost, entry: T) {
        let before = self.at_floor.iter().rposition(|&(other, _)| other >= priority);
        self.at_floor.insert(before.map_or(0, |at| at + 1), (priority, entry));
        if self.len > FEW {
            self.make_buckets();
        }
    }

    #[cold]
    fn make_buckets(&mut self) {
        self.buckets.push(Vec::new());
        for (priority, entry) in std::mem::take(&mut self.at_floor) {
            self.deal(priority, entry);
        }
    }

    #[inline(always)]
    fn deal(&mut self, priority: Cost, entry: T) {
        let Some(highest_bit) = (priority ^ self.floor).checked_ilog2() else {
            return self.at_floor.push((priority, entry));
        };
        let place = highest_bit / DIGIT_BITS;
        let bucket = place as usize * DIGITS + (priority >> (place * DIGIT_BITS)) as usize % DIGITS;
        if bucket >= self.buckets.len() {
            self.buckets.resize_with(bucket + 1, Vec::new);
        }
        self.buckets[bucket].push((priority, entry));
        self.in_use[bucket / 64] |= 1 << (bucket % 64);
    }

    #[cold]
    fn put_below(&mut self, priority: Cost, entry: T) {
        self.below.entry(priority).or_default().push(entry);
    }

    /// Puts the least entry below the floor where the next pop takes it from.
    #[cold]
    fn bring_up_least(&mut self) {
        let Some(mut least) = self.below.first_entry() else { return };
        if let Some(entry) = least.get_mut().pop() {
            self.at_floor.push((self.floor, entry));
        }
        if least.get().is_empty() {
            least.remove();
        }
    }

    fn raise_floor(&mut self) {
        let Some(word) = self.in_use.iter().position(|&bits| bits != 0) else { return };
        let bucket = 64 * word + self.in_use[word].trailing_zeros() as usize;
        self.in_use[word] &= self.in_use[word] - 1;
        let lowest = &mut self.buckets[bucket];
        if bucket < DIGITS || lowest.len() == 1 {
            // These all have one priority.
            self.floor = lowest[0].0;
            return std::mem::swap(&mut self.at_floor, lowest);
        }
        let mut lowest = std::mem::take(lowest);
        self.floor = lowest.iter().map(|&(priority, _)| priority).min().unwrap_or(self.floor);
        lowest.drain(..).for_each(|(priority, entry)| self.deal(priority, entry));
        self.buckets[bucket] = lowest;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 50, failure_persistence: None, ..Default::default() })]

        #[test]
        fn it_agrees_with_a_list(steps in prop::collection::vec(prop::option::weighted(0.6, (0..40_u64, 0..6_u32)), 0..2000)) {
            let (mut queue, mut list) = (PriorityQueue::new(), Vec::<(Cost, usize)>::new());
            for (number, step) in steps.into_iter().enumerate() {
                if let Some((digits, shift)) = step {
                    queue.push(digits << (12 * shift), number);
                    list.push((digits << (12 * shift), number));
                } else {
                    let next = (0..list.len()).rev().min_by_key(|&at| list[at].0);
                    assert_eq!(queue.pop(), next.map(|at| list.remove(at).1));
                }
                assert_eq!(queue.len(), list.len());
            }
        }
    }
}
