//! The problem as online judges set it.

use std::error::Error;
use std::io::Write;

use bfs_input::{Judge, Notes};

use crate::parse::Drawing;
use crate::Neighbors;

/// One judge's form of the problem. The default is Lake Counting, up to 1000 × 1000.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) drawing: Drawing,
    pub(crate) neighbors: Neighbors,
    longest_side: usize,
}

const LAKES: Rules =
    Rules { drawing: Drawing::Water, neighbors: Neighbors::Eight, longest_side: 1000 };
const ROOMS: Rules = Rules { drawing: Drawing::Rooms, neighbors: Neighbors::Four, ..LAKES };
const ISLANDS: Rules =
    Rules { drawing: Drawing::Islands, neighbors: Neighbors::Four, longest_side: 300 };

impl Rules {
    /// The most rows, and the most columns, in an input that the judge sets.
    pub fn longest_side(&self) -> usize {
        self.longest_side
    }
}

impl Default for Rules {
    fn default() -> Self {
        LAKES
    }
}

/// The judges that `--as` knows. A bundle's program is the file in `bundle/` that is named after
/// the constant of its rules.
pub const JUDGES: &[Judge<Rules>] = &[
    Judge::new("poj-2386", "Lake Counting", Rules { longest_side: 100, ..LAKES }).without_rust(),
    Judge::new("acwing-1097", "池塘计数: sides of up to 1000", LAKES),
    Judge::new(
        "luogu-p1596",
        "Lake Counting S: sides of up to 100",
        Rules { longest_side: 100, ..LAKES },
    ),
    Judge::new(
        "cses-1192",
        "Counting Rooms: count the `.` between walls of `#`, 4 neighbors",
        ROOMS,
    ),
    Judge::new(
        "leetcode-200",
        "Number of Islands: an array of \"1\" and \"0\", 4 neighbors",
        ISLANDS,
    ),
];

/// Writes what a judge with these `rules` expects for `input`.
///
/// # Errors
/// A [`bfs_input::Error`], or that of `out`.
pub fn answer(
    input: &str,
    rules: Rules,
    mut out: impl Write,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let field = rules.drawing.read(input, &mut Notes::new())?;
    Ok(writeln!(out, "{}", field.solve(rules.neighbors))?)
}
