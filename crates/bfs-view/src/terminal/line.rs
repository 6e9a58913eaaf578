//! A line keeps its text apart from its colors, so it can be measured, cut and kept harmless.

use unicode_width::UnicodeWidthChar;

use crate::paint::Rgb;
use crate::Paint;

/// One line of text, parts of which may be marked. A [`Style`](crate::Style) prints it.
///
/// Control characters, newlines among them, are replaced by `�` on the way in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    glyphs: Vec<Glyph>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Glyph {
    pub(super) symbol: char,
    pub(super) ink: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Marked,
    Painted(Rgb),
}

impl Line {
    /// An empty line.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `text`.
    #[must_use]
    pub fn plain(self, text: &str) -> Self {
        self.with(text.chars(), Tone::Plain)
    }

    /// Adds `[text]`, highlighted if color is on. The brackets are always there, so a mark is as
    /// wide as `" text "` in every style, and an empty one can be seen.
    #[must_use]
    pub fn marked(self, text: &str) -> Self {
        self.with(format!("[{text}]").chars(), Tone::Marked)
    }

    pub(crate) fn painted(self, symbol: char, paint: Paint) -> Self {
        self.with([symbol], Tone::Painted(paint.rgb()))
    }

    fn with(mut self, symbols: impl IntoIterator<Item = char>, ink: Tone) -> Self {
        self.glyphs
            .extend(symbols.into_iter().map(|symbol| Glyph { symbol: harmless(symbol), ink }));
        self
    }

    pub(super) fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    pub(crate) fn text(&self) -> String {
        self.glyphs.iter().map(|glyph| glyph.symbol).collect()
    }

    /// The stretches that are marked and those that are not, in order, each with which it is.
    pub(crate) fn parts(&self) -> Vec<(Self, bool)> {
        let runs = self.glyphs.chunk_by(|left, right| left.ink == right.ink);
        runs.map(|run| (Self { glyphs: run.to_vec() }, run[0].ink == Tone::Marked)).collect()
    }

    /// The line itself if it has at most `most` characters, or else its two ends around `…`.
    pub(crate) fn cut(&self, most: usize) -> Self {
        let (all, end) = (&self.glyphs[..], most * 2 / 5);
        let dots = [Glyph { symbol: '…', ink: Tone::Plain }];
        let ends = || [&all[..end], &dots, &all[all.len() - end..]].concat();
        Self { glyphs: if all.len() <= most { all.to_vec() } else { ends() } }
    }

    /// In terminal columns, of which a Chinese character takes two.
    pub(crate) fn width(&self) -> usize {
        self.glyphs.iter().map(Glyph::width).sum()
    }

    /// Adds `other` at `column`, with spaces up to there.
    pub(super) fn place(&mut self, column: usize, other: &Self) {
        let space = Glyph { symbol: ' ', ink: Tone::Plain };
        self.glyphs.extend(vec![space; column.saturating_sub(self.width())]);
        self.glyphs.extend(&other.glyphs);
    }

    /// Pieces no wider than `width`, which is at least 2, broken after a space where there is one.
    pub(crate) fn broken(&self, width: usize) -> Vec<Self> {
        let mut pieces = Vec::new();
        let mut rest = &self.glyphs[..];
        loop {
            let mut used = 0;
            let overflow = rest.iter().position(|glyph| {
                used += glyph.width();
                used > width
            });
            let Some(overflow) = overflow else { break };
            // Spaces that only indent a long word are no place to break.
            let word_end = rest[..overflow]
                .windows(2)
                .rposition(|pair| pair[0].symbol != ' ' && pair[1].symbol == ' ');
            let (piece, after) = rest.split_at(word_end.map_or(overflow, |last| last + 2));
            pieces.push(Self { glyphs: piece.to_vec() });
            rest = after;
        }
        pieces.push(Self { glyphs: rest.to_vec() });
        pieces
    }
}

impl Glyph {
    fn width(&self) -> usize {
        self.symbol.width().unwrap_or(0)
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        Self::new().plain(text)
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self::new().plain(&text)
    }
}

fn harmless(symbol: char) -> char {
    // Unicode's own line breaks, and the marks that reverse the text after them.
    let rearranges = matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_not_xml = matches!(symbol, '\u{fffe}' | '\u{ffff}');
    if symbol.is_control() || rearranges || is_not_xml {
        char::REPLACEMENT_CHARACTER
    } else {
        symbol
    }
}
