//! Text to a [`Puzzle`].

use std::str::FromStr;

use bfs_input::{Error, Notes, Span};

use crate::{oddities, Puzzle, Rule};

pub(crate) const ARROW: &str = "->";

/// Reads `A B`, and then a rule on each line: `from to`, or `from -> to` with or without blanks.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_noting(text, &mut Notes::new())
    }
}

impl Puzzle {
    /// Reads a puzzle as [`str::parse`] does. It adds to `notes` what it skips, and what it takes
    /// literally that may not be meant so, such as a comma after each first word.
    ///
    /// # Errors
    /// At an invisible character, or at a line that is not two strings.
    pub fn parse_noting(text: &str, notes: &mut Notes) -> Result<Self, Error> {
        let whole = Span::new(text)?.unwrapped(notes);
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
        let mut rules: Vec<Rule> = lines.clone().map(rule).collect::<Result<_, _>>()?;
        if whole.text().contains(ARROW) {
            settle_half_spaced(first, lines, &mut rules, notes);
        }
        let puzzle = Self { start: start.into(), goal: goal.into(), rules };
        note_wrapping(whole, notes);
        oddities::note(&puzzle, notes);
        Ok(puzzle)
    }
}

/// Notes quotes around the whole text, and a line such as `Case 2:`. A string may have any
/// characters, so both are taken literally.
fn note_wrapping(whole: Span<'_>, notes: &mut Notes) {
    for (open, close) in [('"', '"'), ('\'', '\''), ('“', '”')] {
        let inside = whole.text().strip_prefix(open).and_then(|text| text.strip_suffix(close));
        if inside.is_some_and(|text| !text.contains([open, close])) {
            notes.add(
                "the quotes around the whole input are read as part of its first and last \
                 strings; if they are not, delete them",
            );
        }
    }
    if let Some(heading) = whole.lines().find(|&line| is_heading(line)) {
        let heading = oddities::quoted(heading.text());
        notes.add(format!("{heading} is read as two strings; if it is a heading, delete it"));
    }
}

/// Whether `line` is like `Test #2`, `Case 2:` or `## Data`.
fn is_heading(line: Span<'_>) -> bool {
    let [left, right] = words(line)[..] else { return false };
    let is_word = |text: &str| text.len() > 2 && text.chars().all(char::is_alphabetic);
    let number = right.trim_start_matches('#').trim_end_matches([':', '：']);
    let is_numbered = number != right && number.parse::<u32>().is_ok();
    (is_word(left) && is_numbered) || (left.chars().all(|c| c == '#') && is_word(right))
}

/// Takes the arrow out of each of the `rules` whose line is like `abc-> xu`. If the other strings
/// of the puzzle have the characters of an arrow, it may well belong to the word, and it stays.
fn settle_half_spaced<'a>(
    first: Span<'_>,
    lines: impl Iterator<Item = Span<'a>>,
    rules: &mut [Rule],
    notes: &mut Notes,
) {
    let (mut doubtful, mut others) = (Vec::new(), vec![first.text()]);
    for (line, rule) in lines.zip(rules) {
        match half_spaced(line) {
            Some(meant) => doubtful.push((rule, meant)),
            None => others.extend([rule.from.as_str(), rule.to.as_str()]),
        }
    }
    if ARROW.chars().all(|c| others.iter().any(|other| other.contains(c))) {
        return;
    }
    if let Some((_, meant)) = doubtful.first() {
        let meant = oddities::quoted(&meant.to_string());
        notes.add(format!("a `->` with a blank on one side is read as the arrow, as in {meant}"));
    }
    for (rule, meant) in doubtful {
        *rule = meant;
    }
}

/// The rule that `line` means, if it is `from-> to` or `from ->to`.
fn half_spaced(line: Span<'_>) -> Option<Rule> {
    let [left, right] = words(line)[..] else { return None };
    let (from, to) = match (left.strip_suffix(ARROW), right.strip_prefix(ARROW)) {
        (Some(from), None) => (from, right),
        (None, Some(to)) => (left, to),
        _ => return None,
    };
    let is_side = |side: &str| !side.is_empty() && !side.contains(ARROW);
    (is_side(from) && is_side(to)).then(|| Rule { from: from.into(), to: to.into() })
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
