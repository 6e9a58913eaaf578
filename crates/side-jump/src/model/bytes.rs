//! Numbers to a [`Road`].

use std::fmt;

use bfs_input::MAX_CELLS;

use crate::{Lane, Road};

/// Why a list of numbers is not a road. Points are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoadError {
    /// It has no points.
    Empty,
    /// It has more than 2²⁸ points.
    TooLong,
    /// A value is neither 0 nor a lane.
    #[non_exhaustive]
    NoSuchLane {
        /// Where the value is.
        point: usize,
        /// The value.
        value: u8,
    },
    /// The first point or the last has an obstacle.
    #[non_exhaustive]
    BlockedEnd {
        /// That point.
        point: usize,
    },
}

/// Reads a value for each point: 0, or the blocked lane from 1 to 3. ASCII digits will do too.
impl TryFrom<&[u8]> for Road {
    type Error = RoadError;

    fn try_from(values: &[u8]) -> Result<Self, RoadError> {
        let last = values.len().checked_sub(1).ok_or(RoadError::Empty)?;
        if values.len() > MAX_CELLS {
            return Err(RoadError::TooLong);
        }
        let obstacle = |(point, &value): (usize, &u8)| match value {
            0 | b'0' => Ok(None),
            1..=3 | b'1'..=b'3' if point == 0 || point == last => {
                Err(RoadError::BlockedEnd { point })
            }
            1 | b'1' => Ok(Some(Lane::One)),
            2 | b'2' => Ok(Some(Lane::Two)),
            3 | b'3' => Ok(Some(Lane::Three)),
            _ => Err(RoadError::NoSuchLane { point, value }),
        };
        Ok(Self { obstacles: values.iter().enumerate().map(obstacle).collect::<Result<_, _>>()? })
    }
}

/// Reads the values as it does those of a slice.
impl TryFrom<Vec<u8>> for Road {
    type Error = RoadError;

    fn try_from(values: Vec<u8>) -> Result<Self, RoadError> {
        Self::try_from(values.as_slice())
    }
}

impl fmt::Display for RoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(f, "the road has no points"),
            Self::TooLong => write!(f, "the road has more than {MAX_CELLS} points"),
            Self::NoSuchLane { point, value } => {
                write!(f, "point {point} has the value {value}, but the values are 0 to 3")
            }
            Self::BlockedEnd { point } => {
                write!(f, "point {point} has an obstacle, but both ends of a road are clear")
            }
        }
    }
}

impl std::error::Error for RoadError {}
