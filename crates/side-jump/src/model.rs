//! The road, the frog and its jumps.

mod display;

use std::ops::Deref;

use bfs_core::Pos;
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
    /// `Road::try_from` takes numbers, and says what is wrong with them.
    pub fn new(obstacles: Vec<Option<Lane>>) -> Option<Self> {
        let ends_are_clear = obstacles.first() == Some(&None) && obstacles.last() == Some(&None);
        (ends_are_clear && obstacles.len() <= MAX_CELLS).then_some(Self { obstacles })
    }

    /// The blocked lane at each point.
    pub fn obstacles(&self) -> &[Option<Lane>] {
        &self.obstacles
    }
}

/// Why some numbers are not a road. Its column counts them from 1.
pub type RoadError = bfs_input::Error;

/// Reads a value for each point: 0, or the blocked lane from 1 to 3.
impl TryFrom<Vec<u8>> for Road {
    type Error = RoadError;

    fn try_from(values: Vec<u8>) -> Result<Self, RoadError> {
        if !(1..=MAX_CELLS).contains(&values.len()) {
            return Err(RoadError::at(
                Pos::new(0, 0),
                format!("1 to {MAX_CELLS} points"),
                values.len(),
            ));
        }
        let obstacle = |(point, &value): (usize, &u8)| match value {
            0 => Ok(None),
            1..=3 if point != 0 && point + 1 != values.len() => {
                Ok(Some(Lane::ALL[usize::from(value) - 1]))
            }
            _ => {
                Err(RoadError::at(Pos::new(0, point), "0 at both ends, and 0 to 3 between", value))
            }
        };
        Ok(Self { obstacles: values.iter().enumerate().map(obstacle).collect::<Result<_, _>>()? })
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

    /// Where the frog was before `step`. A search that can ask this need not store it.
    #[inline]
    pub(crate) fn before(&self, step: &Move) -> Option<Self> {
        match *step {
            Move::Run => Some(Self { point: self.point.checked_sub(1)?, ..*self }),
            Move::JumpFrom(lane) => Some(Self { lane, ..*self }),
        }
    }
}

/// What the frog can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// On to the next point, in the same lane.
    Run,
    /// Out of this lane and into another, at the same point.
    JumpFrom(Lane),
}

/// A change of lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub(crate) point: u32,
    pub(crate) from: Lane,
    pub(crate) to: Lane,
}

impl Jump {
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

/// The jumps that take the frog to the end of a road, in order. It can be used as a slice of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(pub(crate) Vec<Jump>);

impl Route {
    /// The jumps among the frog's successive places.
    pub(crate) fn along(frogs: &[Frog]) -> Self {
        let changes = frogs.windows(2).filter(|pair| pair[0].lane != pair[1].lane);
        let jump =
            |pair: &[Frog]| Jump { point: pair[0].point, from: pair[0].lane, to: pair[1].lane };
        Self(changes.map(jump).collect())
    }

    /// The frog's successive places as it takes this route along `road`.
    pub(crate) fn frogs(&self, road: &Road) -> Vec<Frog> {
        let mut frogs = Vec::with_capacity(road.obstacles.len() + self.len());
        let (mut jumps, mut lane) = (self.iter().peekable(), Frog::START.lane);
        for point in 0..road.obstacles.len() as u32 {
            frogs.push(Frog { point, lane });
            if let Some(jump) = jumps.next_if(|jump| jump.point == point) {
                lane = jump.to;
                frogs.push(Frog { point, lane });
            }
        }
        frogs
    }
}

impl Deref for Route {
    type Target = [Jump];

    fn deref(&self) -> &[Jump] {
        &self.0
    }
}
