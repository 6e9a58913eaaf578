//! A piece of the input that remembers where it came from, so that any piece can be blamed.

use std::fmt::Display;
use std::sync::OnceLock;

use crate::chars::{is_blank, position, shortened};
use crate::error::CONTEXT;
use crate::{Error, MAX_BYTES};

/// A slice of a text, with its place in that text.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    pub(crate) source: &'a str,
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// The number that this field spells in another way than digits. No part of it has one.
    pub(crate) plain: Option<u8>,
}

impl<'a> Span<'a> {
    /// All of `text` but the blank space around it.
    ///
    /// # Errors
    /// If that leaves nothing, or the text is longer than [`MAX_BYTES`].
    pub fn new(text: &'a str) -> Result<Self, Error> {
        let whole = Self { source: text, start: 0, end: text.len(), plain: None };
        if text.len() > MAX_BYTES {
            return Err(whole.slice(0, 0).error("at most 1 GiB of input", "more"));
        }
        let content = whole.trim();
        if content.is_empty() {
            return Err(whole.slice(0, 0).error("some input", "an empty text"));
        }
        Ok(content)
    }

    /// The text of the span. For a field such as `1.0` or `True`, that is its plain digits.
    #[inline]
    pub fn text(self) -> &'a str {
        match self.plain {
            Some(number) => numeral(number),
            None => self.written(),
        }
    }

    /// The text as it stands in the source.
    #[inline]
    pub(crate) fn written(self) -> &'a str {
        &self.source[self.start..self.end]
    }

    /// The empty span just past this one: the place of something that is missing.
    #[must_use]
    pub fn end(self) -> Self {
        Self { start: self.end, plain: None, ..self }
    }

    /// The lines that are not blank, trimmed.
    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self.trim();
        std::iter::from_fn(move || {
            let (line, after) = rest.split_at(line_length(rest.written().as_bytes()));
            rest = after.skip(is_blank);
            (!line.is_empty()).then(|| line.trim())
        })
    }

    /// The runs of characters between blanks. Commas and quotes are characters like any other.
    pub fn words(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let word;
            (word, rest) = rest.skip(is_blank).split_before(is_blank);
            (!word.is_empty()).then_some(word)
        })
    }

    /// Each character, as a span of its own. A field such as `1.0` or `True` stays whole.
    pub fn chars(self) -> impl Iterator<Item = Self> + Clone {
        let written = if self.plain.is_some() { "" } else { self.written() };
        let chars = written.char_indices().map(move |(at, c)| self.slice(at, at + c.len_utf8()));
        self.plain.map(|_| self).into_iter().chain(chars)
    }

    /// The whole number written here in decimal digits. One too large to hold is `usize::MAX`.
    pub fn number(self) -> Option<usize> {
        let digits = !self.is_empty() && self.text().bytes().all(|byte| byte.is_ascii_digit());
        digits.then(|| self.text().parse().unwrap_or(usize::MAX))
    }

    /// An error at the start of this span.
    #[cold]
    pub fn error(self, expected: impl Display, found: impl Display) -> Error {
        let (before, after) = self.source.split_at(self.start);
        Error::between(before, after, expected.to_string(), found.to_string())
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

    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub(crate) fn slice(self, from: usize, to: usize) -> Self {
        Self { start: self.start + from, end: self.start + to, plain: None, ..self }
    }

    pub(crate) fn split_at(self, at: usize) -> (Self, Self) {
        (self.slice(0, at), Self { start: self.start + at, plain: None, ..self })
    }

    /// Every line with the blanks around it, and the blank lines before and after this span. What
    /// is left of a line that holds a label or a fence is not among them.
    pub(crate) fn untrimmed_lines(self) -> impl Iterator<Item = Self> {
        let before = self.source[..self.start].trim_end_matches(is_blank).len();
        let start = match self.source[before..self.start].find(['\n', '\r']) {
            _ if before == 0 => 0,
            found => found.map_or(self.start, |at| before + at),
        };
        let end = self.source.len() - self.source[self.end..].trim_start_matches(is_blank).len();
        let mut rest = Self { start, end, ..self };
        std::iter::from_fn(move || {
            let (line, after) = rest.split_at(line_length(rest.written().as_bytes()));
            let (text, is_done) = (after.written(), rest.is_empty());
            rest = after.split_at(if text.starts_with("\r\n") { 2 } else { text.len().min(1) }).1;
            (!is_done).then_some(line)
        })
    }

    /// Splits at the first character that `stop` accepts, or else at the end.
    pub(crate) fn split_before(self, stop: impl FnMut(char) -> bool) -> (Self, Self) {
        self.split_at(self.written().find(stop).unwrap_or(self.end - self.start))
    }

    pub(crate) fn skip(self, mut skipped: impl FnMut(char) -> bool) -> Self {
        self.split_before(|c| !skipped(c)).1
    }

    /// What follows the first character, if that is one of `options`, and the blanks after it.
    pub(crate) fn eat(self, options: &[char]) -> Option<Self> {
        let rest = self.written().strip_prefix(options)?;
        Some(Self { start: self.end - rest.len(), plain: None, ..self }.skip(is_blank))
    }

    /// The first character, or the empty span if there is none.
    pub(crate) fn first(self) -> Self {
        self.chars().next().unwrap_or(self)
    }

    pub(crate) fn trim(self) -> Self {
        let rest = self.skip(is_blank);
        rest.slice(0, rest.written().trim_end_matches(is_blank).len())
    }
}

fn line_length(bytes: &[u8]) -> usize {
    position(bytes, |byte| (byte == b'\n') | (byte == b'\r')).unwrap_or(bytes.len())
}

/// `number` in decimal digits.
#[cold]
fn numeral(number: u8) -> &'static str {
    static NUMERALS: OnceLock<Vec<String>> = OnceLock::new();
    &NUMERALS.get_or_init(|| (0..256).map(|each| each.to_string()).collect())[usize::from(number)]
}
