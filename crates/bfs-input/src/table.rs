//! The rows of a text, whether they are lines or the lists of an array.

use crate::{array, sheet, title, Error, Notes, Span};

/// Rows of fields. See the crate's grammar.
///
/// ```
/// use bfs_input::Table;
///
/// for text in ["1 2\n3 x\n", "1,2,\r\n,,\r\n3,x,", "board = [[1,2],[3,'x']]", "12\n3x"] {
///     let table = Table::new(text)?;
///     let values = table.rows().flat_map(|row| row.values()).map(|value| Ok(value?.text()));
///     assert_eq!(values.collect::<Result<Vec<_>, bfs_input::Error>>()?, ["1", "2", "3", "x"]);
/// }
/// # Ok::<(), bfs_input::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table<'a> {
    whole: Span<'a>,
    /// Where each row starts and ends, if this is an array. Lines are found again when needed.
    listed: Option<Vec<(u32, u32)>>,
}

impl<'a> Table<'a> {
    /// Finds the rows of `text`, of which there is at least one.
    ///
    /// # Errors
    /// If the text is empty or too long, or is a malformed array.
    pub fn new(text: &'a str) -> Result<Self, Error> {
        let mut notes = Notes::new();
        Self::of(Span::new(text)?.unwrapped(&mut notes), &mut notes)
    }

    /// [`Table::new`] for a table of numbers or symbols, in which a line of words above the rows is
    /// a title. It skips that too, and adds to `notes` whatever it skips.
    ///
    /// # Errors
    /// As [`Table::new`].
    pub fn noting(text: &'a str, notes: &mut Notes) -> Result<Self, Error> {
        Self::below_titles(text, notes, Span::is_shaped_like)
    }

    /// [`Table::noting`], in which `is_row` may keep a line after seeing it and the next.
    pub(crate) fn below_titles(
        text: &'a str,
        notes: &mut Notes,
        is_row: impl Fn(Span<'a>, Span<'a>) -> bool,
    ) -> Result<Self, Error> {
        let table = Self::of(title::skip(Span::new(text)?, notes, is_row), notes)?;
        // A sheet has tabs in every row, so the top of any other text is enough to rule it out.
        if !table.is_array()
            && table.whole.untrimmed_lines().take(8).any(|line| line.written().contains('\t'))
        {
            sheet::expect_no_gaps(table.whole.untrimmed_lines())?;
        }
        Ok(table)
    }

    fn of(whole: Span<'a>, notes: &mut Notes) -> Result<Self, Error> {
        // A file that names the semicolon as its separator has another use for the comma.
        if whole.source[..whole.start].contains("sep=;") {
            if let Some(at) = whole.written().find(',') {
                return Err(whole.slice(at, at + 1).decimal_comma());
            }
        }
        let listed = array::starts(whole).then(|| array::rows(whole, notes)).transpose()?;
        let table = Self { whole, listed };
        if table.rows().next().is_none() {
            return Err(whole.error("some input", "only empty fields"));
        }
        Ok(table)
    }

    /// Whether the text is an array, which has no header or count before its values.
    pub fn is_array(&self) -> bool {
        self.listed.is_some()
    }

    /// The rows, none of them empty.
    pub fn rows(&self) -> impl Iterator<Item = Span<'a>> + Clone + '_ {
        let lines = if self.is_array() { self.whole.end() } else { self.whole }.lines();
        let span = move |&(start, end): &(u32, u32)| Span {
            start: start as usize,
            end: end as usize,
            ..self.whole
        };
        let listed = self.listed.iter().flatten().map(span);
        listed.chain(lines.map(Span::tidy).filter(|row| !row.is_empty()))
    }

    /// The end of the text: the place of a row that is missing.
    pub fn end(&self) -> Span<'a> {
        self.whole.end()
    }
}
