//! A grid, with or without its header.

use bfs_core::{Grid, Pos};

use crate::alphabet::ONE_CHARACTER;
use crate::{Alphabet, Error, Notes, Span, Table, MAX_CELLS};

/// How a problem writes its grids.
#[derive(Clone, Copy, Debug)]
pub struct GridFormat<'f, T: 'static> {
    pub(crate) alphabets: &'f [Alphabet<T>],
    pub(crate) border: T,
    square_header: bool,
}

impl<'f, T: Copy> GridFormat<'f, T> {
    /// Grids in any one of `alphabets`, to be surrounded by `border`.
    pub const fn new(alphabets: &'f [Alphabet<T>], border: T) -> Self {
        Self { alphabets, border, square_header: false }
    }

    /// Also accepts a header of one number, the side of a square.
    #[must_use]
    pub const fn with_square_header(self) -> Self {
        Self { square_header: true, ..self }
    }

    /// Reads a text that is one grid.
    ///
    /// # Errors
    /// At the first place where the text departs from the crate's grammar or passes a limit.
    pub fn read(&self, text: &str) -> Result<Grid<T>, Error> {
        self.read_noting(text, &mut Notes::new(), |_, _| Ok(()))
    }

    /// Like [`GridFormat::read`]. It adds to `notes` whatever it skips, and shows `mark` each of
    /// the alphabet's rare symbols.
    ///
    /// # Errors
    /// Also the first error of `mark`.
    pub fn read_noting<'a>(
        &self,
        text: &'a str,
        notes: &mut Notes,
        mut mark: impl FnMut(Span<'a>, Pos) -> Result<(), Error>,
    ) -> Result<Grid<T>, Error> {
        self.collect(&mut |keep| self.scan(text, notes, &mut mark, keep))
    }

    /// Like [`GridFormat::read_noting`], for callers that keep the cells in a form of their own. It
    /// shows `keep` each row, from the top.
    ///
    /// # Errors
    /// As [`GridFormat::read`], perhaps after some rows have been shown.
    pub fn read_rows(
        &self,
        text: &str,
        notes: &mut Notes,
        mut keep: impl FnMut(&[T]),
    ) -> Result<(), Error> {
        self.scan(text, notes, &mut |_, _| Ok(()), &mut |_, _, cells| keep(cells))
    }

    /// Reads all of `rows` as a grid of `(rows, cols)` cells, as the text at `header` promised.
    ///
    /// # Errors
    /// As [`GridFormat::read`].
    pub fn read_sized<'a>(
        &self,
        header: Span<'a>,
        size: (usize, usize),
        mut rows: impl Iterator<Item = Span<'a>>,
    ) -> Result<Grid<T>, Error> {
        let size = Size { place: header, declared: true, size };
        self.collect(&mut |keep| self.fill(size, &mut rows, &mut |_, _| Ok(()), keep))
    }

    /// Reads a count, and then that many grids, each with its header.
    ///
    /// # Errors
    /// As [`GridFormat::read`].
    pub fn read_batch(&self, text: &str) -> Result<Vec<Grid<T>>, Error> {
        let table = self.table(text, &mut Notes::new())?;
        let mut rows = table.rows();
        let first = rows.next().unwrap_or(table.end());
        let count = first.number().filter(|&count| count > 0);
        let count = count.ok_or_else(|| first.unexpected("the number of cases"))?;
        let (mut grids, mut cells) = (Vec::new(), 0_usize);
        while grids.len() < count {
            let place = rows.next().unwrap_or(table.end());
            let expected =
                || format!("the rows and columns of case {} of {count}", grids.len() + 1);
            let size = self.header(place).ok_or_else(|| place.unexpected(expected()))?;
            cells = cells.saturating_add(size.0.saturating_mul(size.1));
            if cells > MAX_CELLS {
                return Err(place.unexpected(format!("at most {MAX_CELLS} cells in all")));
            }
            grids.push(self.read_sized(place, size, rows.by_ref().take(size.0))?);
        }
        let extra =
            rows.next().map(|row| row.unexpected(format!("nothing after the {count} cases")));
        extra.map_or(Ok(grids), Err)
    }

    /// The grid of the rows that `read` keeps.
    fn collect(
        &self,
        read: &mut dyn FnMut(Keep<'_, T>) -> Result<(), Error>,
    ) -> Result<Grid<T>, Error> {
        let mut grid = None;
        read(&mut |row, rows, cells| {
            let blank = || Grid::new(rows, cells.len(), self.border).expect("the size was checked");
            grid.get_or_insert_with(blank).row_mut(row).copy_from_slice(cells);
        })?;
        Ok(grid.expect("a grid has a row"))
    }

    fn scan<'a>(
        &self,
        text: &'a str,
        notes: &mut Notes,
        mark: Mark<'_, 'a>,
        keep: Keep<'_, T>,
    ) -> Result<(), Error> {
        let table = self.table(text, notes)?;
        let mut rows = table.rows();
        let place = rows.next().unwrap_or(table.end());
        let is_header =
            |&size: &_| !table.is_array() && self.is_header(place, size, &mut rows.clone());
        if let Some(size) = self.header(place).filter(is_header) {
            return self.fill(Size { place, declared: true, size }, &mut rows, mark, keep);
        }
        let size = (1 + rows.count(), self.width(place).max(1));
        if size.0 == 1 {
            place.expect_one_separator()?;
        }
        rows = table.rows();
        self.fill(Size { place, declared: false, size }, &mut rows, mark, keep)
    }

    /// The rows of `text`. A line as wide as the next is a title only if it has no cell at all.
    fn table<'a>(&self, text: &'a str, notes: &mut Notes) -> Result<Table<'a>, Error> {
        Table::below_titles(text, notes, |line, next| {
            self.alphabet_of(next).is_ok_and(|alphabet| {
                let has_cell = line.chars().any(|symbol| alphabet.has(symbol));
                (has_cell && line.is_shaped_like(next))
                    || alphabet.read(line, &mut Vec::new()).is_ok()
            })
        })
    }

    fn width(&self, row: Span<'_>) -> usize {
        let is_literal = self.alphabets.iter().any(|alphabet| alphabet.spells(row));
        if is_literal {
            row.text().len()
        } else {
            row.width()
        }
    }

    /// The size that `line` gives, if it has the form of a header.
    fn header(&self, line: Span<'_>) -> Option<(usize, usize)> {
        // `0110` is a row, never the number 110.
        let unpadded = |field: &Span<'_>| field.text() == "0" || !field.text().starts_with('0');
        let mut numbers = line.fields().map(|field| field.ok().filter(unpadded)?.number());
        match (numbers.next()??, numbers.next(), numbers.next()) {
            (rows, Some(cols), None) => Some((rows, cols?)),
            (side, None, _) if self.square_header => Some((side, side)),
            _ => None,
        }
    }

    /// Decides about a `line` that has the form of a header, by the table in the README.
    fn is_header<'a>(
        &self,
        line: Span<'a>,
        (rows, cols): (usize, usize),
        below: Lines<'_, 'a>,
    ) -> bool {
        if !self.alphabets.iter().any(|alphabet| alphabet.read(line, &mut Vec::new()).is_ok()) {
            return true;
        }
        let next = below.next();
        let is_spaced = |row: Span<'_>| row.fields().nth(1).is_some();
        if line.width() > 1 && !is_spaced(line) && next.is_some_and(is_spaced) {
            return true;
        }
        next.map(|row| self.width(row)) == Some(cols)
            && (line.width() != cols || 1 + below.count() == rows)
    }

    /// Reads all of `lines` as a grid of this size.
    fn fill<'a>(
        &self,
        Size { place, declared, size: (rows, cols) }: Size<'a>,
        lines: Lines<'_, 'a>,
        mark: Mark<'_, 'a>,
        keep: Keep<'_, T>,
    ) -> Result<(), Error> {
        let cell_count = rows.saturating_mul(cols);
        if !(1..=MAX_CELLS).contains(&cell_count) {
            let expected = format!("a grid of 1 to {MAX_CELLS} cells");
            return Err(if declared {
                place.unexpected(expected)
            } else {
                place.error(expected, format!("{rows} rows of {cols}"))
            });
        }
        // A text too short for the grid has an error further down, which needs no grid to find.
        let fits = cell_count <= place.source.len();
        let because = if declared { "as the header says" } else { "as in the first row" };

        let (mut alphabet, mut cells, mut last) = (None, Vec::new(), place);
        for row in 0..rows {
            let missing =
                || last.end().error(format!("{rows} rows, {because}"), format!("only {row}"));
            let line = lines.next().ok_or_else(missing)?;
            let alphabet = match alphabet {
                Some(chosen) => chosen,
                None => *alphabet.insert(self.alphabet_of(line)?),
            };
            cells.clear();
            alphabet.read_marked(line, &mut cells, &mut |symbol, col| {
                mark(symbol, Pos::new(row, col))
            })?;
            if cells.len() != cols {
                let extra = line.values().nth(cols).and_then(Result::ok);
                let expected = format!("{cols} cells in this row, {because}");
                return Err(extra.unwrap_or(line.end()).error(expected, cells.len()));
            }
            if fits {
                keep(row, rows, &cells);
            }
            last = line;
        }
        let expected = format!("nothing after row {rows}, the last that the header gives");
        let hint = "delete what follows the grid, or correct the header";
        lines.next().map_or(Ok(()), |extra| Err(extra.unexpected(expected).with_hint(hint)))
    }

    fn alphabet_of(&self, row: Span<'_>) -> Result<&'f Alphabet<T>, Error> {
        let field =
            row.split_field().or_else(|error| row.expect_no_decimal_commas().and(Err(error)));
        let (field, rest) = field?;
        let symbol = field.first();
        let alphabet = self.alphabets.iter().find(|each| each.has(symbol) || each.spells(row));
        alphabet.ok_or_else(|| {
            if field.is_long_number() && !rest.is_empty() {
                return field.unexpected(ONE_CHARACTER);
            }
            symbol
                .unexpected(format!("a row of {}", Alphabet::list(self.alphabets)))
                .needing(Error::OTHER_SYMBOLS)
        })
    }
}

type Lines<'l, 'a> = &'l mut dyn Iterator<Item = Span<'a>>;
type Mark<'m, 'a> = &'m mut dyn FnMut(Span<'a>, Pos) -> Result<(), Error>;
/// Takes a row's index, the number of rows, and the row.
type Keep<'k, T> = &'k mut dyn FnMut(usize, usize, &[T]);

/// A grid's rows and columns, and the text that gave them: a header, or else the first row.
#[derive(Clone, Copy)]
struct Size<'a> {
    place: Span<'a>,
    declared: bool,
    size: (usize, usize),
}
