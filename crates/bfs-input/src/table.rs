//! The rows of a text, whether they are lines or the lists of an array.

use crate::{array, Error, Notes, Span};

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
        Self::noting(text, &mut Notes::new())
    }

    /// [`Table::new`], which also adds to `notes` whatever it skips.
    ///
    /// # Errors
    /// As [`Table::new`].
    pub fn noting(text: &'a str, notes: &mut Notes) -> Result<Self, Error> {
        let whole = Span::new(text)?.unwrapped(notes);
        let first_line = whole.lines().next().map_or("", Span::text);
        let is_array = ['[', '{', '='].iter().any(|&c| first_line.contains(c));
        let table = Self { whole, listed: is_array.then(|| array::rows(whole)).transpose()? };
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
