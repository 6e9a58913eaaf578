//! Text to a [`Maze`].

use std::str::FromStr;

use bfs_input::{Alphabet, Error, GridFormat};

use crate::Terrain::{self, Open, Wall};
use crate::{moving_ai, Maze};

const DIGITS: Alphabet<Terrain> = Alphabet::new(&[(b'0', Open), (b'1', Wall)]);
const DRAWN: Alphabet<Terrain> = Alphabet::new(&[(b'.', Open), (b'#', Wall)]).with_rare(&[
    (b'S', Open),
    (b'A', Open),
    (b'E', Open),
    (b'B', Open),
]);

/// Reads `n` or `n m`, which may be left out, and rows of 0 and 1; or rows of `.` and `#`, with
/// `S` or `A` for the start and `E` or `B` for the goal; or a Moving AI map.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        moving_ai::read_map(text)?.map_or_else(|| grid(text), |terrain| Ok(Self::new(terrain)))
    }
}

/// Reads every form but a Moving AI map.
pub(crate) fn grid(text: &str) -> Result<Maze, Error> {
    let (mut start, mut goal) = (None, None);
    let format = GridFormat::new(&[DIGITS, DRAWN], Wall).with_square_header();
    let maze = Maze::new(format.read_marked(text, |mark, pos| {
        let (end, name) = if matches!(mark.text(), "S" | "A") {
            (&mut start, "start")
        } else {
            (&mut goal, "goal")
        };
        match end.replace(pos) {
            Some(_) => {
                Err(mark.error(format!("one {name}"), format!("a second, `{}`", mark.text())))
            }
            None => Ok(()),
        }
    })?);
    let (start, goal) = (start.unwrap_or(maze.start), goal.unwrap_or(maze.goal));
    Ok(maze.between(start, goal))
}
