//! The eight ways to step in a grid.

use std::fmt;

/// A step to a neighboring cell. It displays as `up`, `down-left` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

/// Which cells are next to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Adjacency {
    /// Those that share an edge with it.
    Four,
    /// Those that share an edge or a corner with it.
    Eight,
}

use self::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Adjacency {
    /// [`Direction::FOUR`], and then for eight neighbors [`Direction::DIAGONAL`].
    #[inline]
    pub const fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &Direction::FOUR,
            Self::Eight => &[Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft],
        }
    }
}

impl Direction {
    /// The straight steps, clockwise from up.
    pub const FOUR: [Self; 4] = [Up, Right, Down, Left];
    /// The diagonal steps, clockwise from up and right.
    pub const DIAGONAL: [Self; 4] = [UpRight, DownRight, DownLeft, UpLeft];

    /// The direction whose `as usize` is `number`, counting round after the eighth.
    #[inline]
    pub(super) const fn nth(number: usize) -> Self {
        match number % 8 {
            0 => Up,
            1 => Right,
            2 => Down,
            3 => Left,
            4 => UpRight,
            5 => DownRight,
            6 => DownLeft,
            _ => UpLeft,
        }
    }

    /// The step that takes this one back.
    #[inline]
    pub const fn opposite(self) -> Self {
        const OPPOSITES: &[Direction; 8] =
            &[Down, Left, Up, Right, DownLeft, UpLeft, UpRight, DownRight];
        OPPOSITES[self as usize]
    }

    /// The direction after a quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        match self {
            Up => Right,
            Right => Down,
            Down => Left,
            Left => Up,
            UpRight => DownRight,
            DownRight => DownLeft,
            DownLeft => UpLeft,
            UpLeft => UpRight,
        }
    }

    /// The direction after a quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        self.turn_right().opposite()
    }

    /// The change in row and in column.
    #[inline]
    pub const fn delta(self) -> (isize, isize) {
        const DELTAS: &[(isize, isize); 8] =
            &[(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];
        DELTAS[self as usize]
    }

    /// The two straight steps that add up to a diagonal one. `None` for a straight step.
    #[inline]
    pub const fn parts(self) -> Option<[Self; 2]> {
        match self {
            Up | Right | Down | Left => None,
            UpRight => Some([Up, Right]),
            DownRight => Some([Down, Right]),
            DownLeft => Some([Down, Left]),
            UpLeft => Some([Up, Left]),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Up => "up",
            Right => "right",
            Down => "down",
            Left => "left",
            UpRight => "up-right",
            DownRight => "down-right",
            DownLeft => "down-left",
            UpLeft => "up-left",
        })
    }
}
