//! Putting text and drawings beside and below each other.

use itertools::Itertools;

use super::svg::{Font, Svg};
use crate::Line;

/// A caption or a note keeps this many characters of each word, and of the whole.
const LONGEST_WORD: usize = 80;
const LONGEST_SENTENCE: usize = 400;

pub(super) fn shortened(sentence: &str) -> Line {
    let words = sentence.split(' ').map(|word| Line::from(word).cut(LONGEST_WORD).text());
    Line::from(words.collect_vec().join(" ")).cut(LONGEST_SENTENCE)
}

/// Each of `lines` below the last, broken to be no wider than `room`.
pub(super) fn paragraphs(lines: impl IntoIterator<Item = Line>, font: Font, room: usize) -> Svg {
    let mut svg = Svg::default();
    for piece in lines.into_iter().flat_map(|line| line.broken(room * 100 / font.width(100))) {
        svg.write(0, svg.height, &piece, font);
    }
    svg
}

/// `parts` side by side with `gaps` across and down, going on below when `room` is full.
pub(super) fn shelves(
    parts: impl IntoIterator<Item = Svg>,
    room: usize,
    gaps: (usize, usize),
) -> Svg {
    let (mut svg, mut left, mut top) = (Svg::default(), 0, 0);
    for part in parts {
        if left > 0 && left + part.width > room {
            (left, top) = (0, svg.height + gaps.1);
        }
        svg.place(left, top, &part);
        left += part.width + gaps.0;
    }
    svg
}
