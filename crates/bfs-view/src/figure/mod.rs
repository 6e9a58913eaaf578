//! A figure for a slide: a caption, a drawing, a legend and notes, from the top down.

mod cells;
mod legend;
mod svg;
mod table;

use itertools::Itertools;

use crate::Line;
use legend::Legend;
use svg::{Font, Svg, FAINT_INK, INK};

const CAPTION: Font = Font { size: 26, color: INK, is_monospaced: true };
const NOTE: Font = Font { size: 18, color: FAINT_INK, is_monospaced: false };

/// Sizes in pixels.
const MARGIN: usize = 28;
const GAP: usize = 18;
const NARROWEST_TEXT: usize = 640;

/// A caption or a note keeps this many characters of each word, and of the whole.
const LONGEST_WORD: usize = 80;
const LONGEST_SENTENCE: usize = 400;
const CUT_NOTE: &str = "“…” stands for characters that are left out.";

/// A drawing with a legend, to be written as SVG. Its text stays text, which can be edited.
///
/// Whatever is too large to draw is scaled down or left out, and a note in the figure says so.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    drawing: Svg,
    legend: Legend,
    notes: Vec<String>,
}

impl Figure {
    /// Adds a sentence below the legend.
    #[must_use]
    pub fn note(mut self, sentence: impl Into<String>) -> Self {
        self.notes.push(sentence.into());
        self
    }

    /// The figure under `caption`, as a whole SVG file with a white background.
    pub fn svg(&self, caption: &str) -> String {
        let room = self.drawing.width.max(NARROWEST_TEXT);
        let title = shortened(caption);
        let cut = (title != Line::from(caption)).then_some(CUT_NOTE);
        let notes = self.notes.iter().map(String::as_str).chain(cut).unique().map(shortened);

        let mut page = paragraphs([title.clone()], CAPTION, room);
        for part in [&self.drawing, &self.legend.draw(room), &paragraphs(notes, NOTE, room)] {
            if part.height > 0 {
                page.place(0, page.height + GAP, part);
            }
        }
        page.file(&title, MARGIN)
    }
}

fn shortened(sentence: &str) -> Line {
    let words = sentence.split(' ').map(|word| Line::from(word).cut(LONGEST_WORD).text());
    Line::from(words.collect_vec().join(" ")).cut(LONGEST_SENTENCE)
}

/// Each of `lines` below the last, broken to be no wider than `room`.
fn paragraphs(lines: impl IntoIterator<Item = Line>, font: Font, room: usize) -> Svg {
    let mut svg = Svg::default();
    for piece in lines.into_iter().flat_map(|line| line.broken(room * 100 / font.width(100))) {
        svg.write(0, svg.height, &piece, font);
    }
    svg
}

/// `parts` side by side with `gaps` across and down, going on below when `room` is full.
fn shelves(parts: impl IntoIterator<Item = Svg>, room: usize, gaps: (usize, usize)) -> Svg {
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
