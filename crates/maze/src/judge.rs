//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_input::Judge;

use crate::format::Print;
use crate::{parse, Neighbors, Route};

/// One judge's form of the problem. The default is that of `acwing-1076`.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) neighbors: Neighbors,
    pub(crate) print: Print,
    pub(crate) setting: Setting,
    pub(crate) longest_side: usize,
}

/// How a judge writes a maze, and what it promises of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// `n`, then a square of spaced digits that has a route.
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

const SQUARE: Rules = Rules {
    neighbors: Neighbors::Four,
    print: Print::Path,
    setting: Setting::Square,
    longest_side: 1000,
};

impl Default for Rules {
    fn default() -> Self {
        SQUARE
    }
}

/// The judges that `--as` knows.
pub const JUDGES: &[Judge<Rules>] = &[
    Judge::new("acwing-1076", "迷宫问题: the path", SQUARE),
    Judge::new(
        "acwing-844",
        "走迷宫: the number of steps",
        Rules { print: Print::Steps, setting: Setting::Rectangle, longest_side: 100, ..SQUARE },
    ),
    Judge::new(
        "poj-3984",
        "迷宫问题: no header, cells printed as (0, 0)",
        Rules { print: Print::Tuples, setting: Setting::FiveByFive, longest_side: 5, ..SQUARE },
    ),
    Judge::new(
        "cses-1193",
        "Labyrinth: from A to B; NO, or YES, the length and the letters",
        Rules { print: Print::Verdict, setting: Setting::Drawn, ..SQUARE },
    ),
    Judge::new(
        "leetcode-1091",
        "Shortest Path in Binary Matrix: 8 neighbors, counts cells",
        Rules {
            neighbors: Neighbors::Eight,
            print: Print::Cells,
            setting: Setting::Array,
            longest_side: 100,
        },
    ),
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
    // No judge has octile moves or Moving AI maps, and a bundle is shorter without them.
    let maze = parse::grid(input)?;
    let (start, goal) = maze.ends();
    let path = maze.search(rules.neighbors).bfs(goal, |&cell| Some(cell) == start).found();
    let route = path.map(|path| Route::retraced(maze.start, path.into_parts().1));
    Ok(rules.print.write(route.as_ref(), rules.neighbors, out)?)
}
