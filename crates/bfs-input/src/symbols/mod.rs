//! A grid in characters of the user's choosing, where a space may be a cell.

mod labels;
mod layout;
mod lines;

use std::fmt;

use bfs_core::{Grid, Pos};

use crate::span::is_blank;
use crate::{array, sheet, Error, Notes, Span, Table, MAX_CELLS};
use layout::Layout;

/// The characters that stand for one kind of cell, such as walls. Every other is the other kind.
///
/// ```
/// use bfs_input::{Notes, Symbols};
///
/// let walls = Symbols::new("█▌").read("█ ▌\n a█", &mut Notes::new())?;
/// assert_eq!([walls.row(0), walls.row(1)], [[true, false, true], [false, false, true]]);
/// # Ok::<(), bfs_input::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols(Vec<char>);

impl Symbols {
    /// Each character of `chars`. There are no ranges: `1-9` is three symbols.
    pub fn new(chars: &str) -> Self {
        let mut chars = Vec::from_iter(chars.chars().filter(|&c| is_cell(c)).map(plain));
        chars.sort_unstable();
        chars.dedup();
        Self(chars)
    }

    /// Whether `symbol` is one of these.
    pub fn contains(&self, symbol: char) -> bool {
        self.0.binary_search(&plain(symbol)).is_ok()
    }

    /// Reads a grid that is true where it has one of these symbols, inside a false border.
    ///
    /// # Errors
    /// If the text has no cells or too many, disagrees with its header, or leaves it unclear
    /// where a cell lies.
    pub fn read(&self, text: &str, notes: &mut Notes) -> Result<Grid<bool>, Error> {
        self.read_marked(text, notes, |_, _| Ok(()))
    }

    /// Like [`Symbols::read`], and shows `mark` every cell that is not blank, in reading order.
    ///
    /// # Errors
    /// Also the first error of `mark`.
    pub fn read_marked<'a>(
        &self,
        text: &'a str,
        notes: &mut Notes,
        mut mark: impl FnMut(Span<'a>, Pos) -> Result<(), Error>,
    ) -> Result<Grid<bool>, Error> {
        let whole = Span::new(text)?.unwrapped(notes);
        let layout = if let Some(rows) = array::spaced_strings(whole, notes) {
            Layout::of_strings(rows, self, notes)?
        } else if let Some(table) = self.array(text, whole, notes)? {
            Layout::of_fields(table.rows().collect())
        } else {
            let layout = lines::lay_out(whole, self, notes)?;
            if layout.has_fields() {
                sheet::note_gaps(whole, notes);
            }
            labels::note(&layout.rows, self, notes);
            layout
        };
        let (rows, cols) = (layout.rows.len(), layout.cols);
        if !(1..=MAX_CELLS).contains(&rows.saturating_mul(cols)) {
            let expected = format!("a grid of 1 to {MAX_CELLS} cells");
            return Err(whole.error(expected, format!("{rows} rows of {cols}")));
        }

        let mut grid = Grid::new(rows, cols, false).expect("the size was checked");
        for row in 0..rows {
            let cells = grid.row_mut(row);
            cells.fill(self.contains(' '));
            layout.visit(row, |cell, symbol, col| {
                cells[col] = self.contains(symbol);
                mark(cell, Pos::new(row, col))
            })?;
        }
        if !grid.iter_rows().any(|row| row.contains(&true)) {
            notes.add(format!("no cell is {self}"));
        }
        Ok(grid)
    }

    /// The rows of `text`, if it is an array. Brackets that are symbols make a drawing instead.
    fn array<'a>(
        &self,
        text: &'a str,
        whole: Span<'a>,
        notes: &mut Notes,
    ) -> Result<Option<Table<'a>>, Error> {
        let opens = |c: char| matches!(c, '[' | '{' | '(') && !self.contains(c);
        // The second line counts too, since the first may be a title.
        if !whole.lines().take(2).any(|line| line.text().contains(opens)) {
            return Ok(None);
        }
        let mut skipped = Notes::new();
        match Table::noting(text, &mut skipped) {
            Ok(table) if table.is_array() => {
                skipped.iter().for_each(|note| notes.add(note));
                Ok(Some(table))
            }
            Err(error) if whole.text().starts_with(opens) || whole.text().contains(',') => {
                Err(error)
            }
            _ if whole.text().starts_with(opens) && whole.text().contains(',') => {
                Err(whole.first().unexpected("`[` to open an array of these symbols"))
            }
            _ => Ok(None),
        }
    }
}

/// The symbols as a list, such as "`+` or `|`".
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.0.iter().map(|symbol| format!("`{symbol}`")));
        f.write_str(&names.join(" or "))
    }
}

/// A byte order mark takes no room, nor does the selector that follows many an emoji.
fn is_cell(c: char) -> bool {
    !matches!(c, '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

/// Every kind of blank is the same symbol.
fn plain(c: char) -> char {
    if is_blank(c) {
        ' '
    } else {
        c
    }
}
