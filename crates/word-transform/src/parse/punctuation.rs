//! A string may have any characters, and yet people type commas, quotes and titles round theirs.
//! Where a character may be either, the text has two readings.

use std::collections::BTreeSet;

use bfs_input::{Error, Span};

pub(super) const ARROW: &str = "->";

/// The need of a text with characters that may or may not be part of its strings.
pub(crate) const LITERAL: &str = "to be taken literally";

/// The need of rules that may be written as those of a grammar are.
pub(crate) const PLAIN_RULES: &str = "plain rules";

/// What a character means in a grammar.
const NOTATION: [(char, &str); 4] =
    [('|', "or"), ('ε', "nothing"), ('ϵ', "nothing"), ('λ', "nothing")];

/// What people put between two strings, or after them. `-` is what `-->` leaves of itself.
const MARKS: [&str; 12] = [",", ";", ":", "，", "；", "：", "、", "=>", "=", "→", "|", "-"];
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// The start and the goal, or the two sides of a rule.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) line: Span<'a>,
    pub(super) strings: [&'a str; 2],
}

/// Takes from `pairs` what can only be punctuation, and refuses what may be.
pub(super) fn settle(pairs: &mut [Pair<'_>]) -> Result<(), Error> {
    // `abc-> xu` has an arrow, unless other strings are made of such characters.
    let others =
        || pairs.iter().filter(|pair| half_spaced(pair).is_none()).flat_map(|pair| pair.strings);
    let has_arrows = ARROW.chars().all(|c| others().any(|string| string.contains(c)));
    for pair in pairs.iter_mut().skip(1).filter(|_| !has_arrows) {
        pair.strings = half_spaced(pair).unwrap_or(pair.strings);
    }
    // As a letter, one that only replacements have could never be got rid of again.
    for (sign, meaning) in NOTATION {
        let is_letter = pairs[0].strings[1].contains(sign)
            || pairs.iter().any(|pair| pair.strings[0].contains(sign));
        if let Some(pair) = pairs.iter().find(|pair| !is_letter && pair.strings[1].contains(sign)) {
            let found = format!("`{sign}`, which may be a letter or mean \"{meaning}\"");
            return Err(pair.line.error("one string for another", found).needing(PLAIN_RULES));
        }
    }
    if pairs.iter().flat_map(|pair| pair.strings).all(|string| unquoted(string).is_some()) {
        for pair in pairs.iter_mut() {
            pair.strings = pair.strings.map(|string| unquoted(string).unwrap_or(string));
        }
        return Ok(());
    }
    let Some((pair, what)) = doubt(pairs) else { return Ok(()) };
    Err(pair.line.error("two strings with only blanks or `->` between them", what).needing(LITERAL))
}

/// The first of `pairs` that has two readings, and what they are.
fn doubt<'a>(pairs: &[Pair<'a>]) -> Option<(Pair<'a>, String)> {
    let strings = || pairs.iter().flat_map(|pair| pair.strings);
    let with = |test: &dyn Fn(&str) -> bool| {
        pairs.iter().copied().find(|pair| pair.strings.into_iter().any(test))
    };
    let either = |what: &str| format!("{what}, which may be punctuation or part of a string");
    for mark in MARKS {
        // A mark that is a string, or stands inside one, is a letter of this puzzle.
        let is_letter = |string: &str| {
            let bare = string.strip_suffix(mark).or(string.strip_prefix(mark)).unwrap_or(string);
            bare.is_empty() || bare.contains(mark)
        };
        let starts_line = pairs.iter().any(|pair| pair.strings[0].starts_with(mark));
        if let Some(pair) = with(&|string| string.contains(mark))
            .filter(|_| !starts_line && !strings().any(is_letter))
        {
            return Some((pair, either(&format!("a `{mark}`"))));
        }
    }
    for (open, close) in QUOTES {
        let is_letter = |string: &str| {
            let bare = string.strip_prefix(open).unwrap_or(string);
            let bare = bare.strip_suffix(close).unwrap_or(bare);
            bare.is_empty() || bare.contains([open, close])
        };
        let is_closed = strings().any(|string| string.ends_with(close));
        if let Some(pair) = with(&|string| string.starts_with(open))
            .filter(|_| is_closed && !strings().any(is_letter))
        {
            return Some((pair, either("a quote")));
        }
    }
    let has_arrow = |string: &str| string.contains(ARROW);
    let two_rules = pairs.iter().copied().find(|pair| pair.strings.into_iter().all(has_arrow));
    if let Some(pair) = two_rules.filter(|_| !pairs[0].strings.into_iter().any(has_arrow)) {
        return Some((pair, "a `->` in each word, which may be two rules or one".into()));
    }
    let heading = pairs.iter().copied().find(is_heading).or(has_title(pairs).then_some(pairs[0]))?;
    Some((heading, "what may be a title, or two strings".into()))
}

/// The strings that `pair` means, if it is `from-> to` or `from ->to`.
fn half_spaced<'a>(pair: &Pair<'a>) -> Option<[&'a str; 2]> {
    let [left, right] = pair.strings;
    let sides = match (left.strip_suffix(ARROW), right.strip_prefix(ARROW)) {
        (Some(from), None) => [from, right],
        (None, Some(to)) => [left, to],
        _ => return None,
    };
    let is_side = |side: &&str| !side.is_empty() && !side.contains(ARROW);
    (pair.line.words().count() == 2 && sides.iter().all(is_side)).then_some(sides)
}

fn unquoted(string: &str) -> Option<&str> {
    let inside = |(open, close)| string.strip_prefix(open)?.strip_suffix(close);
    QUOTES.into_iter().find_map(inside).filter(|inside| !inside.is_empty())
}

/// Whether `pair` is like `Test #2` or `## Data`.
fn is_heading(&Pair { strings: [left, right], .. }: &Pair<'_>) -> bool {
    let is_word = |text: &str| text.len() > 2 && text.chars().all(char::is_alphabetic);
    let is_numbered = right.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok());
    (is_word(left) && is_numbered) || (left.chars().all(|c| c == '#') && is_word(right))
}

/// Whether the first line has letters of its own, and the rules fit only the second as the ends.
fn has_title(pairs: &[Pair<'_>]) -> bool {
    let [first, second, rules @ ..] = pairs else { return false };
    let letters = |pairs: &[Pair<'_>]| {
        BTreeSet::from_iter(pairs.iter().flat_map(|pair| pair.strings).flat_map(str::chars))
    };
    let used = letters(&pairs[1..]);
    let fit = |[start, goal]: [&str; 2]| {
        rules.iter().any(|rule| start.contains(rule.strings[0]))
            && rules.iter().any(|rule| goal.contains(rule.strings[1]))
    };
    let [start, goal] = first
        .strings
        .map(|string| BTreeSet::from_iter(string.chars().filter(|c| !used.contains(c))));
    // No rule adds or removes such a letter, so as a puzzle this would have no answer.
    start != goal && start.union(&goal).count() >= 3 && !start.is_empty() && fit(second.strings)
}
