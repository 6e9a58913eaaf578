//! The problem as online judges set it.

use bfs_cli::{Calling, Judge, Parameter};

use super::print::Print;
use crate::Neighbors;

/// How a judge writes a maze, and what it promises of it. Each judge has a setting of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Setting {
    /// `n`, then a square of spaced digits that has a route.
    #[default]
    Square,
    /// `n m`, then spaced digits that have a route.
    Rectangle,
    /// 5 × 5 spaced digits with exactly one shortest route.
    FiveByFive,
    /// `n m`, then a drawing with `A` and `B`.
    Drawn,
    /// A square array.
    Array,
}

impl Setting {
    pub(super) fn neighbors(self) -> Neighbors {
        match self {
            Self::Square | Self::Rectangle | Self::FiveByFive | Self::Drawn => Neighbors::Four,
            Self::Array => Neighbors::Eight,
        }
    }

    pub(super) fn print(self) -> Print {
        match self {
            Self::Square => Print::Path,
            Self::Rectangle => Print::Steps,
            Self::FiveByFive => Print::Tuples,
            Self::Drawn => Print::Verdict,
            Self::Array => Print::Cells,
        }
    }
}

/// The judges that `--as` knows.
pub(super) const JUDGES: &[Judge<Setting>] = &[
    Judge::new("acwing-1076", "迷宫问题: the path", Setting::Square),
    Judge::new("acwing-844", "走迷宫: the number of steps", Setting::Rectangle),
    Judge::new("poj-3984", "迷宫问题: no header, cells printed as (0, 0)", Setting::FiveByFive),
    Judge::new(
        "cses-1193",
        "Labyrinth: from A to B; NO, or YES, the length and the letters",
        Setting::Drawn,
    ),
    Judge::new(
        "leetcode-1091",
        "Shortest Path in Binary Matrix: 8 neighbors, counts cells",
        Setting::Array,
    )
    .called_by(Calling::solution("shortestPathBinaryMatrix", Parameter::RowsOfNumbers)),
];
