//! Text to [`Board`]s.

use std::str::FromStr;

use bfs_input::{permutation, Error, Notes, Span, Table};

use crate::Board;

/// The need of a text that has two lines of four tiles.
pub(crate) const LAYOUT: &str = "a layout";

/// What two lines of four tiles mean. A line of eight is always clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Listing {
    /// The board as it is drawn, each row from the left
    Rows,
    /// The clockwise list, wrapped after four
    #[cfg(feature = "cli")]
    Clockwise,
}

/// Reads at most `most` boards. Their count may come first, and then their size, `2 4`.
pub(crate) fn boards(
    text: &str,
    layout: Option<Listing>,
    most: usize,
    notes: &mut Notes,
) -> Result<Vec<Board>, Error> {
    let table = Table::noting(text, notes)?;
    // numpy's `savetxt` writes a list with one number on each line.
    let column = table.rows().take(9).map(|row| row.exactly(1, "tile").ok()?.pop());
    if let Some(values) = column.collect::<Option<Vec<_>>>().filter(|values| values.len() == 8) {
        return Ok(vec![board(&values)?]);
    }
    let (mut rows, mut boards) = (table.rows().flat_map(Span::slashed_rows).peekable(), Vec::new());
    let second = rows.clone().nth(1).filter(|_| !table.is_array());
    let count = rows.next_if(|&first| second.is_some_and(|second| is_count(first, second)));
    rows.next_if(|&row| second.is_some() && is_size(row));
    while let Some(row) = rows.next() {
        if boards.len() == most {
            return Err(row.unexpected("nothing after the board"));
        }
        let second_row = rows.next_if(|_| row.values().take(5).count() == 4);
        let values = match second_row {
            None => row.expect_one_separator().and_then(|()| row.exactly(8, "tiles"))?,
            Some(second) => {
                let mut values = [row.exactly(4, "tiles")?, second.exactly(4, "tiles")?].concat();
                let found = "two rows of four, which may be the board as drawn or the list wrapped";
                let unclear = || row.error("eight tiles on one line", found).needing(LAYOUT);
                if layout.ok_or_else(unclear)? == Listing::Rows {
                    values[4..].reverse();
                }
                values
            }
        };
        boards.push(board(&values)?);
    }
    if let Some(count) = count {
        if count.number() != Some(boards.len()) {
            let expected = format!("{} boards after this count", count.text());
            return Err(count.error(expected, boards.len()));
        }
        notes.add(format!("the first line, `{}`, is read as the number of boards", count.text()));
    }
    Ok(boards)
}

fn board(values: &[Span<'_>]) -> Result<Board, Error> {
    let tiles = permutation(values, 1, &[])?;
    Ok(Board(std::array::from_fn(|place| tiles[place])))
}

/// Unspaced tiles are a number too: seven or more digits are a board, whole or damaged, and four
/// above four more are half of one.
fn is_count(first: Span<'_>, second: Span<'_>) -> bool {
    let digits = first.text().len();
    let is_half = digits == 4 && second.values().take(5).count() == 4;
    first.number().is_some_and(|count| count > 0) && digits < 7 && !is_half
}

fn is_size(row: Span<'_>) -> bool {
    row.fields().map(|field| field.ok().and_then(Span::number)).eq([Some(2), Some(4)])
}

/// Reads the tiles clockwise from the top left, on one line, spaced or not.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_noting(text, &mut Notes::new())
    }
}

impl Board {
    /// Reads a board as [`str::parse`] does, and adds to `notes` what it skips.
    ///
    /// # Errors
    /// If the text is not one board, with the tiles 1 to 8 on one line.
    pub fn parse_noting(text: &str, notes: &mut Notes) -> Result<Self, Error> {
        boards(text, None, 1, notes).map(|boards| boards[0])
    }
}
