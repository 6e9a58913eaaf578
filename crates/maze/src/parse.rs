//! Text, or rows of bytes, to a [`Maze`].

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
const FORMAT: GridFormat<'static, Terrain> =
    GridFormat::new(&[DIGITS, DRAWN], Wall).with_square_header();

/// Reads `n` or `n m`, which may be left out, and rows of 0 and 1; or rows of `.` and `#`, with
/// `S` or `A` for the start and `E` or `B` for the goal; or a Moving AI map.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        moving_ai::read_map(text)?.map_or_else(|| grid(text), |terrain| Ok(Self::new(terrain)))
    }
}

impl Maze {
    /// A maze of rows of bytes or strings, with one byte for each cell.
    ///
    /// The cells are 0 (open) and 1 (wall), as numbers or as digits. Or they are `.` and `#`, with
    /// `S` or `A` for the start and `E` or `B` for the goal.
    ///
    /// ```
    /// use maze::Maze;
    ///
    /// assert_eq!(Maze::from_rows([[0, 1], [0, 0]])?, Maze::from_rows(["S#", ".E"])?);
    /// # Ok::<(), maze::bfs_input::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rows make no rectangle, hold any other byte, or mark an end twice.
    pub fn from_rows<R: AsRef<[u8]>>(rows: impl IntoIterator<Item = R>) -> Result<Self, Error> {
        let rows = Vec::from_iter(rows);
        let terrain = FORMAT.read_byte_rows(&rows)?;
        let rows = Vec::from_iter(rows.iter().map(R::as_ref));
        if rows.iter().any(|row| row.iter().any(u8::is_ascii_alphabetic)) {
            // A letter marks an end. Such rows are a drawing, and the reader of texts places its ends.
            return grid(&String::from_utf8_lossy(&rows.join(&b'\n')));
        }
        Ok(Self::new(terrain))
    }
}

/// See [`Maze::from_rows`].
impl TryFrom<Vec<Vec<u8>>> for Maze {
    type Error = Error;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, Error> {
        Self::from_rows(rows)
    }
}

/// Reads every form but a Moving AI map.
pub(crate) fn grid(text: &str) -> Result<Maze, Error> {
    let (mut start, mut goal) = (None, None);
    let maze = Maze::new(FORMAT.read_marked(text, |mark, pos| {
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
    Ok(maze.with_marks(start, goal))
}
