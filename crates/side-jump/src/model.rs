//! The road, the frog and its jumps.

use std::fmt;

use bfs_input::MAX_CELLS;

/// One of the three lanes. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Lane {
    One,
    Two,
    Three,
}

impl Lane {
    /// The lanes in order.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// 1, 2 or 3.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    #[inline(always)]
    pub(crate) fn others(self) -> [Self; 2] {
        use self::Lane::{One, Three, Two};
        const OTHERS: &[[Lane; 2]; 3] = &[[Two, Three], [One, Three], [One, Two]];
        OTHERS[self as usize]
    }
}

impl fmt::Display for Lane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Three lanes, of which at most one is blocked at each point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Road {
    pub(crate) obstacles: Vec<Option<Lane>>,
}

impl Road {
    /// The road with the given lane blocked at each point.
    ///
    /// `None` unless there are 1 to 2²⁸ points, and the first and the last are clear.
    pub fn new(obstacles: Vec<Option<Lane>>) -> Option<Self> {
        let ends_are_clear = obstacles.first() == Some(&None) && obstacles.last() == Some(&None);
        (ends_are_clear && obstacles.len() <= MAX_CELLS).then_some(Self { obstacles })
    }

    /// The blocked lane at each point.
    pub fn obstacles(&self) -> &[Option<Lane>] {
        &self.obstacles
    }

    #[inline(always)]
    pub(crate) fn is_free(&self, frog: Frog) -> bool {
        self.obstacles.get(frog.point()).is_some_and(|&blocked| blocked != Some(frog.lane))
    }
}

/// Where the frog is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frog {
    pub(crate) point: u32,
    pub(crate) lane: Lane,
}

impl Frog {
    pub(crate) const START: Self = Self { point: 0, lane: Lane::Two };

    /// How far along the road, from 0.
    pub fn point(self) -> usize {
        self.point as usize
    }

    /// In which lane.
    pub fn lane(self) -> Lane {
        self.lane
    }
}

/// A change of lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub(crate) point: u32,
    pub(crate) from: Lane,
    pub(crate) to: Lane,
}

impl Jump {
    /// The jumps among the frog's successive places.
    pub(crate) fn along(frogs: &[Frog]) -> Vec<Self> {
        let changes = frogs.windows(2).filter(|pair| pair[0].lane != pair[1].lane);
        changes
            .map(|pair| Self { point: pair[0].point, from: pair[0].lane, to: pair[1].lane })
            .collect()
    }

    /// The point at which it is made, from 0.
    pub fn point(self) -> usize {
        self.point as usize
    }

    /// The lane that it leaves.
    pub fn from(self) -> Lane {
        self.from
    }

    /// The lane that it lands in.
    pub fn to(self) -> Lane {
        self.to
    }
}

/// How to find the jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// 0-1 BFS: runs go to the front of a deque, jumps to the back.
    Deque,
    /// The same search with a priority queue.
    Dijkstra,
    /// One pass along the road, with no search.
    Dp,
}
