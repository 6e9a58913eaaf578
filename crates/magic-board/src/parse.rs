//! Text to [`Board`]s.

use std::str::FromStr;

use bfs_input::{permutation, Error, Table};

use crate::Board;

/// What two lines of four tiles mean. A line of eight is always clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Layout {
    /// The board as it is drawn, each row from the left
    Rows,
    /// The clockwise list, wrapped after four
    #[cfg(feature = "cli")]
    Clockwise,
}

/// Reads at most `most` boards.
pub(crate) fn boards(text: &str, layout: Option<Layout>, most: usize) -> Result<Vec<Board>, Error> {
    let table = Table::new(text)?;
    let (mut rows, mut boards) = (table.rows().peekable(), Vec::new());
    while let Some(row) = rows.next() {
        if boards.len() == most {
            return Err(row.unexpected("nothing after the board"));
        }
        let second_row = rows.next_if(|_| row.values().take(5).count() == 4);
        let values = match second_row {
            None => row.expect_one_separator().and_then(|()| row.exactly(8, "tiles"))?,
            Some(second) => {
                let mut values = [row.exactly(4, "tiles")?, second.exactly(4, "tiles")?].concat();
                let hint =
                    "say --layout rows if they are the board as drawn, or --layout clockwise";
                let unclear =
                    || row.error("eight tiles on one line", "two lines of four").with_hint(hint);
                if layout.ok_or_else(unclear)? == Layout::Rows {
                    values[4..].reverse();
                }
                values
            }
        };
        let tiles = permutation(&values, 1, &[])?;
        boards.push(Board(std::array::from_fn(|place| tiles[place])));
    }
    Ok(boards)
}

/// Reads the tiles clockwise from the top left, on one line, spaced or not.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        boards(text, None, 1).map(|boards| boards[0])
    }
}
