//! The cost of each stored state. Half the bytes are half the page faults and cache misses, so
//! costs are kept in 32 bits until one does not fit.

use super::per_state::PerState;
use crate::Cost;

pub(crate) enum Costs {
    Narrow(PerState<u32>),
    Wide(PerState<Cost>),
}

impl Costs {
    pub(crate) fn new() -> Self {
        Self::Narrow(PerState::new())
    }

    pub(crate) fn reserve(&mut self, len: usize) {
        match self {
            Self::Narrow(table) => table.reserve(len),
            Self::Wide(table) => table.reserve(len),
        }
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Cost {
        match self {
            Self::Narrow(table) => table.get(index).into(),
            Self::Wide(table) => table.get(index),
        }
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, cost: Cost) {
        match self {
            Self::Narrow(table) if cost <= u32::MAX.into() => table.set(index, cost as u32),
            Self::Narrow(table) => *self = Self::widened(table, index, cost),
            Self::Wide(table) => table.set(index, cost),
        }
    }

    /// Zeros are not copied, so that memory which was never written still costs nothing.
    #[cold]
    fn widened(narrow: &PerState<u32>, index: usize, cost: Cost) -> Self {
        let mut wide = PerState::new();
        wide.reserve(narrow.len());
        for at in (0..narrow.len()).filter(|&at| narrow.get(at) != 0) {
            wide.set(at, narrow.get(at).into());
        }
        wide.set(index, cost);
        Self::Wide(wide)
    }
}
