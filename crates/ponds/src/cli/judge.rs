//! The problem as online judges set it.

use bfs_cli::{Calling, Judge, Parameter};

use crate::parse::Drawing;
use crate::Neighbors;

/// One judge's form of the problem. The default is Lake Counting, up to 1000 × 1000.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) drawing: Drawing,
    pub(super) neighbors: Neighbors,
    /// The most rows, and the most columns, in an input that the judge sets.
    pub(super) longest_side: usize,
}

const LAKES: Rules =
    Rules { drawing: Drawing::Water, neighbors: Neighbors::Eight, longest_side: 1000 };
const ROOMS: Rules = Rules { drawing: Drawing::Rooms, neighbors: Neighbors::Four, ..LAKES };
const ISLANDS: Rules =
    Rules { drawing: Drawing::Islands, neighbors: Neighbors::Four, longest_side: 300 };

impl Default for Rules {
    fn default() -> Self {
        LAKES
    }
}

/// The judges that `--as` knows.
pub(super) const JUDGES: &[Judge<Rules>] = &[
    Judge::new("poj-2386", "Lake Counting", Rules { longest_side: 100, ..LAKES }),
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
    )
    .called_by(Calling::solution("numIslands", Parameter::RowsOfCharacters)),
];
