//! Where the cells of a row lie: whether a space is a cell, or stands between two.

use super::{is_cell, Symbols};
use crate::alphabet::ONE_CHARACTER;
use crate::fields::is_separator;
use crate::span::is_blank;
use crate::{Error, Notes, Span};

/// The rows of a grid, and how to cut them into `cols` cells.
pub(super) struct Layout<'a> {
    pub(super) rows: Vec<Span<'a>>,
    pub(super) cols: usize,
    cut: Cut,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// At separators, as in the crate's grammar.
    Fields,
    /// Each character is a cell, and none is a space.
    Solid,
    /// A cell every so many characters, after a margin of so many. Some are spaces, so a row may
    /// have lost its last ones.
    Every(usize, usize),
}

impl<'a> Layout<'a> {
    pub(super) fn of_fields(rows: Vec<Span<'a>>) -> Self {
        let cols = rows.first().map_or(0, |row| row.values().count());
        Self { rows, cols, cut: Cut::Fields }
    }

    /// Lays out the strings of a list. Their spaces are cells, unless there is another symbol for
    /// the other kind of cell. One capital, or two that differ, only mark ends.
    pub(super) fn of_strings(
        rows: Vec<Span<'a>>,
        symbols: &Symbols,
        notes: &mut Notes,
    ) -> Result<Self, Error> {
        let cols = width(rows[0]);
        if let Some(&row) = rows.iter().find(|&&row| width(row) != cols) {
            return Err(row.error(format!("{cols} characters, as in the first row"), width(row)));
        }
        let all = rows.iter().flat_map(|&row| chars(row));
        let others = Vec::from_iter(all.filter(|&c| !is_blank(c) && !symbols.contains(c)).take(3));
        let are_few = others.len() < 2 || (others.len() == 2 && others[0] != others[1]);
        if !are_few || !others.iter().all(|c| c.is_uppercase()) {
            return Self::new(&rows, None, symbols, notes);
        }
        Ok(Self { rows, cols, cut: Cut::Every(1, 0) })
    }

    /// Lays out `lines`, of which one at least is not blank. The `size` in a header settles what
    /// trimming may have removed. Whether it fits is for the caller to check.
    pub(super) fn new(
        lines: &[Span<'a>],
        size: Option<(usize, usize)>,
        symbols: &Symbols,
        notes: &mut Notes,
    ) -> Result<Self, Error> {
        let filled = Vec::from_iter(lines.iter().copied().filter(|line| !line.trim().is_empty()));
        // If the symbols alone are as many as the header says, no space can be a cell.
        let fills = |line: &Span<'_>| {
            size.is_some_and(|(_, cols)| width(line.trim()) == cols)
                && !line.trim().text().contains(|c| is_blank(c) || is_separator(c))
        };
        let is_solid =
            size.is_some_and(|(rows, _)| rows == filled.len()) && filled.iter().all(fills);
        let cut = if is_solid {
            Cut::Solid
        } else {
            cut_of(&filled, size.map(|(_, cols)| cols), symbols, notes)
        };
        let (step, margin) = match cut {
            Cut::Fields => {
                return Ok(Self::of_fields(
                    filled.into_iter().map(Span::tidy).filter(|row| !row.is_empty()).collect(),
                ))
            }
            Cut::Solid => {
                let rows = Vec::from_iter(filled.into_iter().map(Span::trim));
                return Ok(Self { cols: width(rows[0]), rows, cut: Cut::Solid });
            }
            Cut::Every(step, margin) => (step, margin),
        };

        // Spaces beyond the last symbol are cells if every row has as many, or a header says so.
        let cells = |line: Span<'_>| width(line).saturating_sub(margin).div_ceil(step);
        let drawn = filled.iter().map(|&line| cells(trim_end(line))).max().unwrap_or(0);
        let is_even = all_equal(filled.iter().map(|&line| cells(line)));
        let cols = match size {
            Some((_, cols)) if cols >= drawn && (!is_even || cols <= cells(filled[0])) => cols,
            _ if is_even => cells(filled[0]),
            _ => drawn,
        };
        if size.is_none() && (cols > drawn || filled.iter().all(|&line| indent(line) > margin)) {
            notes.add("every row begins or ends with spaces, which were read as cells");
        }

        let rows = match size {
            Some((rows, _)) if rows == filled.len() => filled,
            Some((rows, _)) if lines.get(rows..).is_some_and(are_blank) => lines[..rows].to_vec(),
            _ => rows_among(lines, |line| is_even && cells(line) == cols)?,
        };
        if rows.iter().any(|&row| cells(row) < cols) {
            notes.add(format!("rows shorter than {cols} cells were filled up with spaces"));
        }
        Ok(Self { rows, cols, cut })
    }

    /// Whether the rows are cut at separators.
    pub(super) fn has_fields(&self) -> bool {
        self.cut == Cut::Fields
    }

    /// Shows `visit` each cell of a row that is not blank, with its symbol and its column.
    pub(super) fn visit(
        &self,
        row: usize,
        mut visit: impl FnMut(Span<'a>, char, usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (line, mut count) = (self.rows[row], 0);
        let mut take = |cell: Span<'a>| {
            count += 1;
            match only_char(cell) {
                None => Err(cell.unexpected(ONE_CHARACTER)),
                Some('\t') => Err(cell
                    .error("a symbol or a space", "a tab, which has no fixed width")
                    .with_hint("replace the tabs with spaces")),
                Some(symbol) if is_blank(symbol) => Ok(()),
                Some(symbol) if symbol.is_control() || symbol.is_whitespace() => {
                    Err(cell.unexpected("a symbol that can be seen"))
                }
                Some(_) if count > self.cols => Ok(()),
                Some(symbol) => visit(cell, symbol, count - 1),
            }
        };
        let mut chars = line.chars().filter(|c| c.text().starts_with(is_cell));
        match self.cut {
            Cut::Fields => {
                line.expect_no_decimal_commas()?;
                line.values().try_for_each(|cell| take(cell?))?;
            }
            Cut::Solid => chars.try_for_each(take)?,
            Cut::Every(step, margin) => {
                return chars.skip(margin).step_by(step).take(self.cols).try_for_each(take);
            }
        }
        if count != self.cols {
            let expected = format!("{} cells in this row, as in the first row", self.cols);
            return Err(line.end().error(expected, count));
        }
        Ok(())
    }
}

/// Decides by the table in the README. None of `rows` is blank, and `cols` is from a header.
fn cut_of(rows: &[Span<'_>], cols: Option<usize>, symbols: &Symbols, notes: &mut Notes) -> Cut {
    if symbols.contains(' ') {
        return Cut::Every(1, 0);
    }
    let all = |test: &dyn Fn(Span<'_>) -> bool| rows.iter().all(|&row| test(row));
    // If only the chosen symbols can be seen, the other kind of cell has to be the space.
    let has_others = !all(&|row| row.text().chars().all(|c| is_blank(c) || symbols.contains(c)));
    let is_flush = all_equal(rows.iter().map(|&row| indent(row)));

    let parts = |c: char| (is_separator(c) || c == '\t') && !symbols.contains(c);
    let is_quoted = |row: Span<'_>| row.trim().text().starts_with(['"', '\'']);
    let is_parted = |row: Span<'_>| {
        let text = row.trim().text();
        text.contains(parts) && text.split(parts).all(|field| field.trim().chars().count() <= 1)
    };
    let is_numbers = |row: Span<'_>| {
        let is_number = |field: Span<'_>| field.text().parse::<f64>().is_ok();
        row.tidy().fields().all(|field| field.is_ok_and(is_number))
    };
    let fields = |row: Span<'_>| row.tidy().fields().count();
    let is_table = || fields(rows[0]) > 1 && all_equal(rows.iter().map(|&row| fields(row)));
    // A sheet with a stray line or a column of words must be refused, and not become a drawing.
    let is_sheet = || {
        2 * rows.iter().filter(|&&row| is_parted(row)).count() >= rows.len()
            || (all(&|row| row.trim().text().contains(parts)) && is_table())
    };
    let has_chosen_punctuation = [',', ';', '"', '\''].iter().any(|&c| symbols.contains(c));
    if !has_chosen_punctuation
        && (all(&is_quoted) || is_sheet() || (has_others && all(&is_numbers) && is_table()))
    {
        return Cut::Fields;
    }

    let is_single = |field: Result<Span<'_>, Error>| field.ok().and_then(only_char).is_some();
    if !has_chosen_punctuation && all(&|row| row.tidy().fields().all(is_single)) {
        let has_single_gaps = |row: Span<'_>| !row.trim().text().split(is_blank).any(str::is_empty);
        if all(&has_single_gaps) {
            let is_damaged_table = has_others && rows.iter().any(|&row| fields(row) > 1);
            if is_damaged_table || (is_flush && is_table()) {
                return Cut::Fields;
            }
        } else if has_others && is_table() {
            notes.add("each run of spaces was read as the gap between two cells");
            return Cut::Fields;
        }
        // A row with a symbol in every column shows how far apart the columns are, unless the
        // header counts every character.
        let has_gaps = cols != rows.iter().map(|&row| width(trim_end(row))).max();
        let margin = rows.iter().map(|&row| indent(row)).min().unwrap_or(0);
        for (step, nth) in [(2, "second"), (3, "third"), (4, "fourth")] {
            let is_aligned = |row: Span<'_>| {
                chars(row).enumerate().all(|(at, c)| is_blank(c) || at % step == margin % step)
            };
            let is_full = |row: Span<'_>| width(row.trim()) + step == fields(row) * step + 1;
            if has_gaps
                && all(&is_aligned)
                && rows.iter().any(|&row| fields(row) > 2 && is_full(row))
            {
                notes.add(format!("every {nth} column was read as a cell, and the others as gaps"));
                return Cut::Every(step, margin % step);
            }
        }
    }

    if has_others && all(&|row| !row.trim().text().contains(is_blank)) {
        let ends_in_cells = all_equal(rows.iter().map(|&row| width(row)))
            && !all_equal(rows.iter().map(|&row| width(row.trim())));
        if is_flush && !ends_in_cells {
            return Cut::Solid;
        }
        notes.add("the spaces at the ends of rows were read as cells");
    }
    Cut::Every(1, 0)
}

/// The lines that are rows. A blank line is one if it `is_full` of spaces. Any other is skipped at
/// the top, at the bottom, and in a text that has one after every row.
fn rows_among<'a>(
    lines: &[Span<'a>],
    is_full: impl Fn(Span<'a>) -> bool,
) -> Result<Vec<Span<'a>>, Error> {
    let is_row = |line: &Span<'a>| !line.trim().is_empty() || is_full(*line);
    let first = lines.iter().position(is_row).unwrap_or(0);
    let lines = &lines[first..=lines.iter().rposition(is_row).unwrap_or(first)];
    let is_double_spaced = lines.len() > 3 && !lines.windows(2).any(|pair| pair.iter().all(is_row));
    match lines.iter().find(|line| !is_row(line)) {
        Some(gap) if !is_double_spaced => Err(gap
            .error("a row", "a blank line, in a grid where spaces are cells")
            .with_hint("delete the line, or put the numbers of rows and columns above the grid")),
        _ => Ok(lines.iter().copied().filter(is_row).collect()),
    }
}

/// The number of characters in `line` that take room.
pub(super) fn width(line: Span<'_>) -> usize {
    chars(line).count()
}

fn chars(line: Span<'_>) -> impl Iterator<Item = char> + '_ {
    line.text().chars().filter(|&c| is_cell(c))
}

fn only_char(cell: Span<'_>) -> Option<char> {
    let mut chars = chars(cell);
    chars.next().filter(|_| chars.next().is_none())
}

fn indent(line: Span<'_>) -> usize {
    chars(line).take_while(|&c| is_blank(c)).count()
}

fn trim_end(line: Span<'_>) -> Span<'_> {
    line.slice(0, line.text().trim_end_matches(is_blank).len())
}

fn are_blank(lines: &[Span<'_>]) -> bool {
    lines.iter().all(|line| line.trim().is_empty())
}

fn all_equal(mut numbers: impl Iterator<Item = usize>) -> bool {
    let first = numbers.next();
    numbers.all(|number| Some(number) == first)
}
