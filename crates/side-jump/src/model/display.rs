//! The road, the frog and its moves as text.

use std::fmt::{self, Display, Formatter};

use crate::{Frog, Jump, Lane, Move, Road, Route};

/// Its number.
impl Display for Lane {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The value of each point, such as `0 1 2 3 0`, which parses back to the same road.
impl Display for Road {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let values = self.obstacles.iter().map(|blocked| blocked.map_or(0, Lane::number));
        write_list(f, values, " ")
    }
}

/// Such as `point 3, lane 1`.
impl Display for Frog {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "point {}, lane {}", self.point, self.lane)
    }
}

/// `run`, or such as `jump from lane 2`.
impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Run => write!(f, "run"),
            Self::JumpFrom(lane) => write!(f, "jump from lane {lane}"),
        }
    }
}

/// Such as `lane 2 to 3 at point 1`.
impl Display for Jump {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "lane {} to {} at point {}", self.from, self.to, self.point)
    }
}

/// The jumps with commas between them, or `no jumps`.
impl Display for Route {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            write!(f, "no jumps")
        } else {
            write_list(f, self.iter(), ", ")
        }
    }
}

fn write_list(
    f: &mut Formatter<'_>,
    items: impl Iterator<Item = impl Display>,
    separator: &str,
) -> fmt::Result {
    for (index, item) in items.enumerate() {
        write!(f, "{}{item}", if index == 0 { "" } else { separator })?;
    }
    Ok(())
}
