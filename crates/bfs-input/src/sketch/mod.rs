//! A grid in characters of the user's choosing, where a space may be a cell.

mod cut;
mod layout;
mod surroundings;

use bfs_core::{Grid, Pos};

use crate::{array, Error, Notes, Span, Symbols, Table, MAX_CELLS};
use layout::Layout;

/// A grid as it was drawn, with what is still in doubt about it.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// True where there is one of the symbols, inside a false border.
    pub cells: Grid<bool>,
    /// Set if spaces are cells, and no header or quotes say where the grid ends. It is the error
    /// to give if the answer depends on whether the spaces round the drawing belong to it.
    pub doubt: Option<Error>,
}

impl Symbols {
    /// Reads a grid that is true where it has one of these symbols, inside a false border.
    ///
    /// # Errors
    /// If the text has no cells or too many, disagrees with its header, or leaves it unclear
    /// where a cell lies.
    pub fn read(&self, text: &str, notes: &mut Notes) -> Result<Grid<bool>, Error> {
        let mut is_indented = true;
        let Sketch { cells, doubt } = self.sketch(text, notes, &mut |_, pos| {
            is_indented &= pos.col > 0;
            Ok(())
        })?;
        doubt.filter(|_| is_indented).map_or(Ok(cells), Err)
    }

    /// Like [`Symbols::read`], but leaves the margin to the caller. It shows `see` every cell that
    /// is not blank, in reading order.
    ///
    /// # Errors
    /// Also the first error of `see`.
    pub fn sketch<'a>(
        &self,
        text: &'a str,
        notes: &mut Notes,
        see: &mut dyn FnMut(Span<'a>, Pos) -> Result<(), Error>,
    ) -> Result<Sketch, Error> {
        let whole = Span::new(text)?.unwrapped(notes);
        let layout = if let Some(rows) = array::spaced_strings(whole, notes) {
            Layout::of_strings(rows, self)?
        } else if self.is_array(whole) {
            Layout::of_fields(Table::noting(text, notes)?.rows())
        } else {
            surroundings::lay_out(whole, self, notes)?
        };
        let (rows, cols) = (layout.rows.len(), layout.cols);
        if !(1..=MAX_CELLS).contains(&rows.saturating_mul(cols)) {
            let expected = format!("a grid of 1 to {MAX_CELLS} cells");
            return Err(whole.error(expected, format!("{rows} rows of {cols}")));
        }

        let mut cells = Grid::new(rows, cols, false).expect("the size was checked");
        for row in 0..rows {
            let line = cells.row_mut(row);
            line.fill(self.contains(' '));
            layout.visit(row, &mut |cell, symbol, col| {
                line[col] = self.contains(symbol);
                see(cell, Pos::new(row, col))
            })?;
        }
        if !cells.iter_rows().any(|row| row.contains(&true)) {
            notes.add(format!("no cell is any of `{}`", String::from_iter(&self.named)));
        }
        let doubt = (layout.has_loose_edges && !self.contains(' ')).then(|| {
            let found = "spaces round it, which may be cells, or only indentation and margin";
            layout.rows[0].error("a drawing with clear edges", found).with_hint(format!(
                "if they are cells, put the line `{rows} {cols}` above the rows; \
                 if not, delete them, or fill them with a symbol"
            ))
        });
        Ok(Sketch { cells, doubt })
    }

    /// Whether `whole` is an array, perhaps below a title. Brackets that are symbols are cells.
    fn is_array(&self, whole: Span<'_>) -> bool {
        let opens = |c: char| matches!(c, '[' | '{' | '(') && !self.contains(c);
        let has_bracket = |line: Span<'_>| line.text().contains(opens) && array::starts(line);
        whole.lines().take(2).any(has_bracket)
    }
}
