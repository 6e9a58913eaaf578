//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_input::{Judge, Notes};

use crate::format::Print;
use crate::{parse, Legend, Neighbors};

/// One judge's form of the problem. The default is that of `acwing-1076`.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) setting: Setting,
}

/// How a judge writes a maze, and what it promises of it. Each judge has a setting of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Setting {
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
    pub(crate) fn neighbors(self) -> Neighbors {
        match self {
            Self::Square | Self::Rectangle | Self::FiveByFive | Self::Drawn => Neighbors::Four,
            Self::Array => Neighbors::Eight,
        }
    }

    pub(crate) fn print(self) -> Print {
        match self {
            Self::Square => Print::Path,
            Self::Rectangle => Print::Steps,
            Self::FiveByFive => Print::Tuples,
            Self::Drawn => Print::Verdict,
            Self::Array => Print::Cells,
        }
    }
}

const SQUARE: Rules = Rules { setting: Setting::Square };
const RECTANGLE: Rules = Rules { setting: Setting::Rectangle };
const FIVE_BY_FIVE: Rules = Rules { setting: Setting::FiveByFive };
const DRAWN: Rules = Rules { setting: Setting::Drawn };
const ARRAY: Rules = Rules { setting: Setting::Array };

impl Default for Rules {
    fn default() -> Self {
        SQUARE
    }
}

/// The judges that `--as` knows. A bundle's program is the file in `bundle/` that is named after
/// the constant of its rules.
pub const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-1076", "迷宫问题: the path", SQUARE),
    Judge::new("acwing-844", "走迷宫: the number of steps", RECTANGLE),
    Judge::new("poj-3984", "迷宫问题: no header, cells printed as (0, 0)", FIVE_BY_FIVE)
        .without_rust(),
    Judge::new(
        "cses-1193",
        "Labyrinth: from A to B; NO, or YES, the length and the letters",
        DRAWN,
    ),
    Judge::new("leetcode-1091", "Shortest Path in Binary Matrix: 8 neighbors, counts cells", ARRAY),
];

/// Writes what a judge with these `rules` expects for `input`.
///
/// # Errors
/// A [`bfs_input::Error`], or that of `out`.
pub fn answer(
    input: &str,
    rules: Rules,
    out: impl Write,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let neighbors = rules.setting.neighbors();
    // No judge sets a Moving AI map.
    let route = parse::usual(&Legend::new(), input, &mut Notes::new())?.solve(neighbors);
    Ok(rules.setting.print().write(route.as_ref(), neighbors, out)?)
}
