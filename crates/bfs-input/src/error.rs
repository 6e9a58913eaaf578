//! One error type, which reads like a compiler's.

use std::fmt::{self, Display};

use bfs_core::Pos;

use crate::chars::shortened;

/// How many characters of a line are shown on each side of a fault, and of a found text.
pub(crate) const CONTEXT: usize = 32;

/// A place in the input, what was expected there, and what was found.
///
/// Nothing in it is longer than a line or holds a character that could upset a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Facts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Facts {
    line: usize,
    column: usize,
    expected: String,
    found: String,
    hint: Option<String>,
    need: Option<&'static str>,
    /// The line around the fault, split at the fault.
    excerpt: (String, String),
}

impl Error {
    /// The [need](Error::needing) of a text with a symbol outside its alphabet.
    pub const OTHER_SYMBOLS: &'static str = "other symbols";

    /// An error in rows that never were a text, and so have no excerpt. `pos` counts from 0.
    #[cold]
    pub fn at(pos: Pos, expected: impl Display, found: impl Display) -> Self {
        Self(Box::new(Facts {
            line: pos.row + 1,
            column: pos.col + 1,
            expected: shortened(expected.to_string().chars(), 5 * CONTEXT),
            found: shortened(found.to_string().chars(), 5 * CONTEXT),
            hint: None,
            need: None,
            excerpt: Default::default(),
        }))
    }

    /// An error at the place in a text that has `before` and `after` it.
    pub(crate) fn between(before: &str, after: &str, expected: String, found: String) -> Self {
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let before =
            before.rsplit(['\n', '\r']).next().unwrap_or("").trim_start_matches('\u{feff}');
        let after = after.chars().take_while(|c| !matches!(c, '\n' | '\r'));
        let lead = shortened(before.chars().rev(), CONTEXT).chars().rev().collect();
        let mut error = Self::at(Pos::new(breaks, before.chars().count()), expected, found);
        error.0.excerpt = (lead, shortened(after, CONTEXT));
        error
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// What should have been there. The wording may change.
    pub fn expected(&self) -> &str {
        &self.0.expected
    }

    /// What was there. The wording may change.
    pub fn found(&self) -> &str {
        &self.0.found
    }

    /// What might help, such as an edit.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// Sets the hint.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Names what the caller must be told before the text can be read, such as its walls. A
    /// library knows no flags, so it is for a command to say how, with [`Error::hint_for`].
    #[must_use]
    pub fn needing(mut self, need: &'static str) -> Self {
        self.0.need = Some(need);
        self
    }

    /// Sets the hint if this error has that `need`, and no hint yet.
    #[must_use]
    pub fn hint_for(self, need: &str, hint: &str) -> Self {
        if self.0.need == Some(need) && self.hint().is_none() {
            self.with_hint(hint)
        } else {
            self
        }
    }

    /// The error on several lines, with an excerpt of `file` and a caret under the fault.
    pub fn report(&self, file: &str) -> String {
        let Facts { line, column, expected, found, hint, excerpt: (lead, rest), .. } = &*self.0;
        let file = shortened(file.chars(), usize::MAX);
        let margin = " ".repeat(line.to_string().len());
        let indent = " ".repeat(lead.chars().map(columns).sum());
        let excerpt = format!("{line} | {lead}{rest}");
        let help = hint.as_ref().map_or(String::new(), |hint| format!("\n{margin} = help: {hint}"));
        format!(
            "expected {expected}, found {found}\n{margin}--> {file}:{line}:{column}\n\
             {margin} |\n{}\n{margin} | {indent}^{help}",
            excerpt.trim_end()
        )
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Facts { line, column, expected, found, .. } = &*self.0;
        write!(f, "line {line}, column {column}: expected {expected}, found {found}")?;
        self.hint().map_or(Ok(()), |hint| write!(f, " ({hint})"))
    }
}

impl std::error::Error for Error {}

/// East Asian characters and emoji take two columns of a terminal.
fn columns(c: char) -> usize {
    let wide = matches!(c, '\u{2e80}'..='\u{a4cf}' | '\u{ac00}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'..);
    1 + usize::from(wide)
}
