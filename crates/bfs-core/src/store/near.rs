//! A hash that keeps neighbors together.
//!
//! A good hash scatters states over a table that is far larger than the processor's cache, so each
//! new state waits for memory. But a search meets `(row, col + 1)` soon after `(row, col)`. So the
//! lowest bits of a state's last number are not mixed in. They choose among eight adjacent buckets,
//! which the processor fetches together.

use std::hash::{Hash, Hasher};

use crate::collections::Mixer;

const NEAR_BITS: u32 = 3;

#[inline]
pub(super) fn near_hash(state: &impl Hash) -> u64 {
    let mut hasher = Near { mixer: Mixer::default(), held_back: 0 };
    state.hash(&mut hasher);
    hasher.finish()
}

struct Near {
    mixer: Mixer,
    /// The lowest bits of the latest number. They are mixed in with the next one.
    held_back: u64,
}

impl Hasher for Near {
    #[inline]
    fn write_u64(&mut self, number: u64) {
        let low = number % (1 << NEAR_BITS);
        self.mixer.write_u64(number - low + std::mem::replace(&mut self.held_back, low));
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    #[inline]
    fn write_u16(&mut self, number: u16) {
        self.write_u64(number.into());
    }

    #[inline]
    fn write_u8(&mut self, number: u8) {
        self.write_u64(number.into());
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.mixer.write(bytes);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.mixer.finish() ^ self.held_back
    }
}
