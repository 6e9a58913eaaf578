//! One error type, which reads like a compiler's.

use std::fmt::{self, Display};

use bfs_core::Pos;

use crate::span::is_blank;
use crate::Span;

/// How many characters of a line are shown on each side of a fault, and of a found text.
const CONTEXT: usize = 32;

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
    is_stray: bool,
    /// The line around the fault, split at the fault.
    excerpt: (String, String),
}

impl Span<'_> {
    /// An error at the start of this span.
    #[cold]
    pub fn error(self, expected: impl Display, found: impl Display) -> Error {
        let (before, after) = self.source.split_at(self.start);
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let before =
            before.rsplit(['\n', '\r']).next().unwrap_or("").trim_start_matches('\u{feff}');
        let after = after.split(['\n', '\r']).next().unwrap_or("");
        let lead = shortened(before.chars().rev(), CONTEXT).chars().rev().collect();
        Error(Box::new(Facts {
            line: breaks + 1,
            column: before.chars().count() + 1,
            expected: shortened(expected.to_string().chars(), 5 * CONTEXT),
            found: shortened(found.to_string().chars(), 5 * CONTEXT),
            hint: None,
            is_stray: false,
            excerpt: (lead, shortened(after.chars(), CONTEXT)),
        }))
    }

    /// An error that quotes this span as what was found.
    #[cold]
    pub fn unexpected(self, expected: impl Display) -> Error {
        let text = shortened(self.written().chars(), CONTEXT);
        let odd =
            self.written().chars().take(CONTEXT).find(|&c| !c.is_ascii_graphic() && !is_blank(c));
        let found = match odd {
            _ if self.is_empty() && self.source[self.end..].chars().all(is_blank) => {
                "the end of the input".into()
            }
            _ if self.is_empty() => "the end of the line".into(),
            Some(odd) if self.written().len() == odd.len_utf8() => {
                format!("`{text}` (U+{:04X})", u32::from(odd))
            }
            _ => format!("`{text}`"),
        };
        let error = self.error(expected, found);
        match odd {
            Some('\u{ff01}'..='\u{ff5e}') => {
                error.with_hint("that is a full-width character; type its ASCII form")
            }
            Some('\0') => {
                error.with_hint("if this is UTF-16, save it with a byte order mark, or as UTF-8")
            }
            _ => error,
        }
    }
}

impl Error {
    /// An error in rows that never were a text, and so have no excerpt. `pos` counts from 0.
    #[cold]
    pub(crate) fn at(pos: Pos, expected: impl Display, found: impl Display) -> Self {
        Self(Box::new(Facts {
            line: pos.row + 1,
            column: pos.col + 1,
            expected: expected.to_string(),
            found: found.to_string(),
            hint: None,
            is_stray: false,
            excerpt: Default::default(),
        }))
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

    /// What might help, such as a flag.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// Sets the hint.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Marks this as the refusal of a symbol outside an alphabet.
    pub(crate) fn of_stray(mut self) -> Self {
        self.0.is_stray = true;
        self
    }

    /// Sets the hint if this is the refusal of a symbol outside an [`Alphabet`](crate::Alphabet),
    /// and has no hint yet.
    #[must_use]
    pub fn hint_at_unknown_symbol(self, hint: &str) -> Self {
        if self.0.is_stray && self.hint().is_none() {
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

/// The first `most` characters, made safe to print, and `…` if there are more.
pub(crate) fn shortened(mut text: impl Iterator<Item = char>, most: usize) -> String {
    let visible = |c: char| match c {
        _ if is_blank(c) => ' ',
        _ if c.is_ascii_graphic() || c.escape_debug().len() == 1 => c,
        _ => char::REPLACEMENT_CHARACTER,
    };
    let start: String = text.by_ref().take(most).map(visible).collect();
    start + text.next().map_or("", |_| "…")
}

/// East Asian characters and emoji take two columns of a terminal.
fn columns(c: char) -> usize {
    let wide = matches!(c, '\u{2e80}'..='\u{a4cf}' | '\u{ac00}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'..);
    1 + usize::from(wide)
}
