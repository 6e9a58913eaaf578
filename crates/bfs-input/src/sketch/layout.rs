//! Lines as the rows of a grid.

use super::cut::{chars, reach, width, Cut};
use crate::alphabet::ONE_CHARACTER;
use crate::chars::is_blank;
use crate::symbols::takes_room;
use crate::{sheet, Error, Span, Symbols};

/// The rows of a grid, and how to cut them into `cols` cells.
pub(super) struct Layout<'a> {
    pub(super) rows: Vec<Span<'a>>,
    pub(super) cols: usize,
    /// Whether spaces are cells, and only the lines themselves say how far they go.
    pub(super) has_loose_edges: bool,
    cut: Cut,
}

impl<'a> Layout<'a> {
    pub(super) fn of_fields(rows: impl Iterator<Item = Span<'a>>) -> Self {
        let rows = Vec::from_iter(rows.map(Span::tidy).filter(|row| !row.is_empty()));
        let cols = rows.first().map_or(0, |row| row.values().count());
        Self { rows, cols, has_loose_edges: false, cut: Cut::Fields }
    }

    /// Lays out the strings of a list. Their spaces are cells, unless there is another symbol for
    /// the other kind of cell.
    pub(super) fn of_strings(rows: Vec<Span<'a>>, symbols: &Symbols) -> Result<Self, Error> {
        let cols = width(rows[0]);
        if let Some(&row) = rows.iter().find(|&&row| width(row) != cols) {
            return Err(row.error(format!("{cols} characters, as in the first row"), width(row)));
        }
        if rows.iter().any(|&row| chars(row).any(|c| symbols.is_other(c))) {
            return Ok(Self { has_loose_edges: false, ..Self::of_lines(&rows, None, symbols)? });
        }
        Ok(Self { rows, cols, has_loose_edges: false, cut: Cut::EACH })
    }

    /// Lays out `lines`, of which one at least is not blank. The `size` in a header settles what
    /// trimming may have removed. Whether it fits is for the caller to check.
    pub(super) fn of_lines(
        lines: &[Span<'a>],
        size: Option<(usize, usize)>,
        symbols: &Symbols,
    ) -> Result<Self, Error> {
        let filled = Vec::from_iter(lines.iter().copied().filter(is_filled));
        let cut = Cut::of(&filled, size, symbols)?;
        let Cut::Every { step, skip } = cut else {
            if cut == Cut::Fields {
                sheet::expect_no_gaps(lines.iter().copied())?;
                return Ok(Self::of_fields(filled.into_iter()));
            }
            let rows = Vec::from_iter(filled.into_iter().map(Span::trim));
            return Ok(Self { cols: width(rows[0]), rows, has_loose_edges: false, cut });
        };

        // Spaces beyond the last symbol are cells if every row has as many, or a header says so.
        let cells = |width: usize| width.saturating_sub(skip).div_ceil(step);
        let drawn = filled.iter().map(|&line| cells(reach(line))).max().unwrap_or(0);
        let even = cells(width(filled[0]));
        let is_even = filled.iter().all(|&line| cells(width(line)) == even);
        let cols = match size {
            Some((_, cols)) if cols >= drawn => cols,
            _ if is_even => even,
            _ => drawn,
        };
        let rows = match size {
            Some((rows, _)) if rows == filled.len() => filled,
            Some((rows, _))
                if lines.get(rows..).is_some_and(|rest| !rest.iter().any(is_filled)) =>
            {
                lines[..rows].to_vec()
            }
            _ => rows_among(lines, |line| cells(width(line)) == cols)?,
        };
        Ok(Self { rows, cols, has_loose_edges: size.is_none(), cut })
    }

    /// Shows `visit` each cell of a row that is not blank, with its symbol and its column.
    pub(super) fn visit(
        &self,
        row: usize,
        visit: &mut dyn FnMut(Span<'a>, char, usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (line, mut count) = (self.rows[row], 0);
        let mut take = |cell: Span<'a>| {
            count += 1;
            let mut symbols = chars(cell);
            match symbols.next().filter(|_| symbols.next().is_none()) {
                None => Err(cell.unexpected(ONE_CHARACTER)),
                Some('\t') => Err(cell
                    .error("a symbol or a space", "a tab, which has no fixed width")
                    .with_hint("replace the tabs with spaces")),
                Some(symbol) if is_blank(symbol) || count > self.cols => Ok(()),
                Some(symbol) if symbol.is_control() || symbol.is_whitespace() => {
                    Err(cell.unexpected("a symbol that can be seen"))
                }
                Some(symbol) => visit(cell, symbol, count - 1),
            }
        };
        let mut each = line.chars().filter(|c| c.text().starts_with(takes_room));
        match self.cut {
            Cut::Fields => {
                line.expect_no_decimal_commas()?;
                line.values().try_for_each(|cell| take(cell?))?;
            }
            Cut::Solid => each.try_for_each(take)?,
            Cut::Every { step, skip } => {
                return each.skip(skip).step_by(step).take(self.cols).try_for_each(take);
            }
        }
        if count != self.cols {
            let expected = format!("{} cells in this row, as in the first row", self.cols);
            return Err(line.end().error(expected, count).with_hint("make all rows equally long"));
        }
        Ok(())
    }
}

pub(super) fn is_filled(line: &Span<'_>) -> bool {
    !line.trim().is_empty()
}

/// The lines that are rows. A blank line is one if it `is_full` of spaces. Any other is skipped at
/// the top, at the bottom, and in a long text that has one after every row.
fn rows_among<'a>(
    lines: &[Span<'a>],
    is_full: impl Fn(Span<'a>) -> bool,
) -> Result<Vec<Span<'a>>, Error> {
    let is_row = |line: &Span<'a>| is_filled(line) || is_full(*line);
    let first = lines.iter().position(is_row).unwrap_or(0);
    let lines = &lines[first..=lines.iter().rposition(is_row).unwrap_or(first)];
    let rows = Vec::from_iter(lines.iter().copied().filter(is_row));
    let is_double_spaced = rows.len() > 4 && !lines.windows(2).any(|two| two.iter().all(is_row));
    match lines.iter().find(|line| !is_row(line)) {
        Some(gap) if !is_double_spaced => Err(gap
            .error("a row", "a blank line, which may be a row of spaces or no row at all")
            .with_hint("delete the line, or put the numbers of rows and columns above the grid")),
        _ => Ok(rows),
    }
}
