//! A piece of the input that remembers where it came from, so that any piece can be blamed.

use crate::plain::numeral;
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

    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub(crate) fn slice(self, from: usize, to: usize) -> Self {
        Self { start: self.start + from, end: self.start + to, plain: None, ..self }
    }

    pub(crate) fn split_at(self, at: usize) -> (Self, Self) {
        (self.slice(0, at), Self { start: self.start + at, plain: None, ..self })
    }

    /// The first line, untrimmed, and what follows its line break.
    pub(crate) fn split_line(self) -> (Self, Self) {
        let (line, after) = self.split_at(line_length(self.written().as_bytes()));
        let text = after.written();
        (line, after.split_at(if text.starts_with("\r\n") { 2 } else { text.len().min(1) }).1)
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

/// Unicode also counts a few rare line and page breaks as space. Skipping one could join two rows.
pub(crate) fn is_blank(c: char) -> bool {
    let rare_break = matches!(c, '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    (c.is_whitespace() && !rare_break) || c == '\u{feff}'
}

fn line_length(bytes: &[u8]) -> usize {
    position(bytes, |byte| (byte == b'\n') | (byte == b'\r')).unwrap_or(bytes.len())
}

/// Testing a block at a time, with no early exit inside it, lets the compiler vectorise the search.
pub(crate) fn position(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let has_one =
        |block: &[u8]| block.iter().fold(0, |seen, &byte| seen | u8::from(is_wanted(byte))) != 0;
    let long = 64 * bytes.chunks_exact(64).take_while(|block| !has_one(block)).count();
    let clear =
        long + 16 * bytes[long..].chunks_exact(16).take_while(|block| !has_one(block)).count();
    bytes[clear..].iter().position(|&byte| is_wanted(byte)).map(|at| clear + at)
}
