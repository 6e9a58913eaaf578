//! The eight ways to step in a grid.

/// A step to a neighboring cell.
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

use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Direction {
    /// The straight steps, clockwise from up.
    pub const FOUR: [Self; 4] = [Up, Right, Down, Left];
    /// The diagonal steps, clockwise from up and right.
    pub const DIAGONAL: [Self; 4] = [UpRight, DownRight, DownLeft, UpLeft];

    /// The step that takes this one back.
    #[inline(always)]
    pub const fn opposite(self) -> Self {
        const OPPOSITES: &[Direction; 8] =
            &[Down, Left, Up, Right, DownLeft, UpLeft, UpRight, DownRight];
        OPPOSITES[self as usize]
    }

    /// The change in row and in column.
    #[inline(always)]
    pub const fn delta(self) -> (isize, isize) {
        const DELTAS: &[(isize, isize); 8] =
            &[(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];
        DELTAS[self as usize]
    }

    /// The two straight steps that add up to a diagonal one. `None` for a straight step.
    #[inline(always)]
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
