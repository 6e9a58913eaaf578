//! Text of any length in a bounded space, cut so that what differs stays in sight.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

pub(super) const LONGEST_TEXT: usize = 48;
pub(super) const LONGEST_CAPTION: usize = 300;
/// How many characters are kept on each side of a change in a long text.
const CONTEXT: usize = 8;

/// Gives states short names, which differ whenever the states' texts do.
#[derive(Default)]
pub(super) struct Names {
    /// The first text that was named. The others are shown where they begin to differ from it.
    first: Option<String>,
    /// For each excerpt, a hash of every text that has it.
    namesakes: HashMap<String, Vec<u64>>,
}

impl Names {
    pub(super) fn of(&mut self, text: &str) -> String {
        let first = self.first.get_or_insert_with(|| text.to_owned());
        let length = text.chars().count();
        if length <= LONGEST_TEXT || text == first {
            return abridged(text, LONGEST_TEXT);
        }
        let shared =
            text.chars().zip(first.chars()).take_while(|(one, other)| one == other).count();
        let start = shared.saturating_sub(CONTEXT).min(length - 3 * CONTEXT);
        let middle: String = text.chars().skip(start).take(3 * CONTEXT).collect();
        let [before, after] = [start > 0, start + 3 * CONTEXT < length].map(ellipsis);
        let excerpt = format!("{before}{middle}{after} ({length} long, differs at {shared}");

        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let hashes = self.namesakes.entry(excerpt.clone()).or_default();
        let known = hashes.iter().position(|&hash| hash == hasher.finish());
        let number = known.unwrap_or(hashes.len()) + 1;
        hashes.extend(known.is_none().then(|| hasher.finish()));
        match number {
            1 => format!("{excerpt})"),
            _ => format!("{excerpt}, no. {number})"),
        }
    }
}

/// What comes before `part` in `text`, the part itself, and what follows it.
pub(super) fn around(text: &str, part: &Range<usize>) -> Option<[String; 3]> {
    let (head, middle, tail) =
        (text.get(..part.start)?, text.get(part.clone())?, text.get(part.end..)?);
    if text.chars().nth(LONGEST_TEXT).is_none() {
        return Some([head, middle, tail].map(str::to_owned));
    }
    let start = head.char_indices().nth_back(CONTEXT - 1).map_or(0, |(at, _)| at);
    let end = tail.char_indices().nth(CONTEXT).map_or(tail.len(), |(at, _)| at);
    Some([
        format!("{}{}", ellipsis(start > 0), &head[start..]),
        abridged(middle, LONGEST_TEXT / 2),
        format!("{}{}", &tail[..end], ellipsis(end < tail.len())),
    ])
}

/// `text`, or if it has over `most` characters, its two ends and its length.
pub(super) fn abridged(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.to_owned();
    }
    let head: String = text.chars().take(most / 3).collect();
    let tail: String = text.chars().skip(length - most / 3).collect();
    format!("{head}…{tail} ({length} long)")
}

/// `value` as it prints with `{:?}`, without the quotes around a string or a character.
pub(super) fn debug_name(value: &impl Debug) -> String {
    format!("{value:?}").trim_matches(['"', '\'']).to_owned()
}

fn ellipsis(is_cut: bool) -> &'static str {
    if is_cut {
        "…"
    } else {
        ""
    }
}
