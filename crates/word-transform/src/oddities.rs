//! A string may have any characters, so commas, quotes and titles must be taken literally.
//! These notes tell the person who did not mean them so.

use bfs_input::Notes;

use crate::parse::ARROW;
use crate::{Puzzle, Rule};

/// What people put between two strings, or after them. `-` is what `-->` leaves of itself.
const MARKS: [&str; 12] = [",", ";", ":", "，", "；", "：", "、", "=>", "=", "→", "|", "-"];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
const LONGEST_QUOTE: usize = 40;

/// The start and the goal, or the two sides of a rule.
type Pair<'a> = (&'a str, &'a str);

/// Adds notes on the likeliest ways in which `puzzle` is not what its author meant.
pub(crate) fn note(puzzle: &Puzzle, notes: &mut Notes) {
    let rules = puzzle.rules.iter().map(|rule| (rule.from(), rule.to()));
    let ends = std::iter::once((puzzle.start(), puzzle.goal()));
    if let Some(string) = puzzle.strings().find(|string| string.contains(ARROW)) {
        notes.add(format!(
            "the `->` in {} is taken literally, as part of the string; \
             a rule with an arrow is written `from -> to`",
            quoted(string)
        ));
    } else if let Some((what, string)) = punctuation(ends).or_else(|| punctuation(rules)) {
        notes.add(format!(
            "the {what} in {} is taken literally, as part of the string; \
             only blanks and `->` separate strings",
            quoted(string)
        ));
    }
    if starts_with_title(puzzle) {
        notes.add(format!(
            "{} is taken for the start and the goal, which the rules do not fit; \
             if it is a title, remove it",
            quoted(&format!("{} {}", puzzle.start, puzzle.goal))
        ));
    }
}

/// `text` between backticks, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("`{}…`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

/// The name of the punctuation that all of `pairs` have in one place, and a string that has it.
fn punctuation<'a>(pairs: impl Iterator<Item = Pair<'a>> + Clone) -> Option<(String, &'a str)> {
    let (left, right) = pairs.clone().next()?;
    if pairs.clone().all(|(left, right)| left.starts_with(QUOTES) && right.ends_with(QUOTES)) {
        return Some(("quote".into(), left));
    }
    MARKS.iter().find_map(|&mark| {
        let ends = |string: &str| string != mark && string.ends_with(mark);
        let starts = |string: &str| string != mark && string.starts_with(mark);
        let example = if pairs.clone().all(|(left, _)| ends(left)) {
            left
        } else if pairs.clone().all(|(_, right)| starts(right) || ends(right)) {
            right
        } else {
            return None;
        };
        Some((quoted(mark), example))
    })
}

/// Whether the second line looks more like a start and a goal than the first does.
fn starts_with_title(puzzle: &Puzzle) -> bool {
    let Some((second, later)) = puzzle.rules.split_first() else { return false };
    puzzle.start != puzzle.goal
        && !fit(&puzzle.rules, (puzzle.start(), puzzle.goal()))
        && fit(later, (second.from(), second.to()))
}

/// Whether one of `rules` leads away from `start`, and one leads to `goal`.
fn fit(rules: &[Rule], (start, goal): Pair<'_>) -> bool {
    rules.iter().any(|rule| start.contains(rule.from()))
        && rules.iter().any(|rule| goal.contains(rule.to()))
}
