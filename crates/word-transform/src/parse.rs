//! Text to a [`Puzzle`].

use std::str::FromStr;

use bfs_input::{Error, Span};

use crate::{Puzzle, Rule};

const ARROW: &str = "->";

/// Reads `A B`, and then a rule on each line: `from to`, `from -> to` or `from->to`.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let whole = Span::new(text)?;
        if let Some(stray) = whole.words().find_map(invisible) {
            return Err(stray.unexpected("a visible character"));
        }
        let mut lines = whole.lines();
        let first = lines.next().unwrap_or(whole);
        let [start, goal] = words(first)[..] else {
            return Err(
                first.unexpected("two words: the string to start from and the one to reach")
            );
        };
        Ok(Self {
            start: start.into(),
            goal: goal.into(),
            rules: lines.map(rule).collect::<Result<_, _>>()?,
        })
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

fn rule(line: Span<'_>) -> Result<Rule, Error> {
    let sides = match words(line)[..] {
        [from, to] | [from, ARROW, to] => Some((from, to)),
        [joined] => joined
            .split_once(ARROW)
            .filter(|(from, to)| !from.is_empty() && !to.is_empty() && !to.contains(ARROW)),
        _ => None,
    };
    let (from, to) =
        sides.ok_or_else(|| line.unexpected("a rule: `from to`, `from -> to` or `from->to`"))?;
    Ok(Rule { from: from.into(), to: to.into() })
}

/// Enough of the words of `line` to tell whether there are too many.
fn words(line: Span<'_>) -> Vec<&str> {
    line.words().take(4).map(Span::text).collect()
}
