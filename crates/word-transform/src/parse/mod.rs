//! Text to a [`Puzzle`].

mod punctuation;

use std::str::FromStr;

use bfs_input::{Error, Notes, Span};

use crate::{Puzzle, Rule};
use punctuation::{Pair, ARROW};
#[cfg(feature = "cli")]
pub(crate) use punctuation::{LITERAL, PLAIN_RULES};

/// How to take the characters that people also use as punctuation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// Quotes round every string are dropped, and a stray comma is an error.
    Typed,
    /// As a judge does: every character is itself.
    #[cfg(feature = "cli")]
    Literal,
}

/// Reads `A B`, and then a rule on each line: `from to`, or `from -> to` with or without blanks.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_noting(text, &mut Notes::new())
    }
}

impl Puzzle {
    /// Reads a puzzle as [`str::parse`] does, and adds to `notes` what it skips.
    ///
    /// # Errors
    /// At an invisible character, at a line that is not two strings, and at what may be either
    /// punctuation or part of a string, such as a comma after each first word.
    pub fn parse_noting(text: &str, notes: &mut Notes) -> Result<Self, Error> {
        Spelling::Typed.read(text, notes)
    }
}

impl Spelling {
    pub(crate) fn read(self, text: &str, notes: &mut Notes) -> Result<Puzzle, Error> {
        let whole = Span::new(text)?.unwrapped(notes);
        if let Some(stray) = whole.words().find_map(invisible) {
            return Err(stray.unexpected("a visible character"));
        }
        let mut lines = whole.lines();
        let line = lines.next().unwrap_or(whole);
        let [start, goal] = words(line)[..] else {
            return Err(line.unexpected("two words: the string to start from and the one to reach"));
        };
        let ends = Ok(Pair { line, strings: [start, goal] });
        let mut pairs = [ends].into_iter().chain(lines.map(rule)).collect::<Result<Vec<_>, _>>()?;
        if self == Self::Typed {
            punctuation::settle(&mut pairs)?;
        }
        let [start, goal] = pairs[0].strings.map(Into::into);
        let rule = |&Pair { strings: [from, to], .. }| Rule { from: from.into(), to: to.into() };
        Ok(Puzzle { start, goal, rules: pairs[1..].iter().map(rule).collect() })
    }
}

/// A character that cannot be seen would silently keep a rule from matching. Joiners belong
/// inside the words of some scripts, and inside emoji.
fn invisible(word: Span<'_>) -> Option<Span<'_>> {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
    };
    let joins = |c: Span<'_>| matches!(c.text(), "\u{200c}" | "\u{200d}");
    let is_ascii = |c: Option<Span<'_>>| c.map_or(true, |c| c.text().is_ascii());
    let before = std::iter::once(None).chain(word.chars().map(Some));
    let after = word.chars().skip(1).map(Some).chain([None]);
    let mut triples = word.chars().zip(before.zip(after));
    let stray = triples.find(|&(c, (before, after))| {
        c.text().starts_with(is_hidden) || (joins(c) && (is_ascii(before) || is_ascii(after)))
    });
    stray.map(|(c, _)| c)
}

fn rule(line: Span<'_>) -> Result<Pair<'_>, Error> {
    let sides = match words(line)[..] {
        [from, to] | [from, ARROW | "→", to] => Some((from, to)),
        [joined] => joined
            .split_once(ARROW)
            .or(joined.split_once('→'))
            .filter(|(from, to)| !from.is_empty() && !to.is_empty() && !to.contains(ARROW)),
        _ => None,
    };
    let (from, to) =
        sides.ok_or_else(|| line.unexpected("a rule: `from to`, `from -> to` or `from->to`"))?;
    Ok(Pair { line, strings: [from, to] })
}

/// Enough of the words of `line` to tell whether there are too many.
fn words(line: Span<'_>) -> Vec<&str> {
    line.words().take(4).map(Span::text).collect()
}
