//! A figure for a slide: a caption, a drawing, a legend and notes.

mod cells;
mod layout;
mod legend;
mod svg;
mod table;

use itertools::Itertools;

use crate::Line;
use layout::{paragraphs, shelves, shortened};
use legend::Swatches;
use svg::{Font, Svg, FAINT_INK, INK};

const CAPTION: Font = Font { size: 26, color: INK, is_monospaced: true };
const NOTE: Font = Font { size: 18, color: FAINT_INK, is_monospaced: false };

/// Sizes in pixels.
const MARGIN: usize = 28;
const GAP: usize = 18;
const NARROWEST_TEXT: usize = 640;
const SIDE_TEXT: usize = 440;

const CUT_NOTE: &str = "“…” stands for characters that are left out.";

/// A drawing with a legend, to be written as SVG. Its text stays text, which can be edited.
///
/// Whatever is too large to draw is scaled down or left out, and a note in the figure says so.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    drawing: Svg,
    legend: Swatches,
    notes: Vec<String>,
}

impl Figure {
    /// Adds a sentence below the legend.
    #[must_use]
    pub fn note(mut self, sentence: impl Into<String>) -> Self {
        self.notes.push(sentence.into());
        self
    }

    /// The figure under `caption`, as a whole SVG file with a white background. It is never
    /// narrower than 4 to 3: beside a tall drawing, the legend and the notes go on the right.
    pub fn svg(&self, caption: &str) -> String {
        let title = shortened(caption);
        let cut = (title != Line::from(caption)).then_some(CUT_NOTE);
        let notes = self.notes.iter().map(String::as_str).chain(cut).unique().map(shortened);
        let key = |room| column([self.legend.draw(room), paragraphs(notes.clone(), NOTE, room)]);
        let titled = |body: Svg| {
            let room = body.width.max(NARROWEST_TEXT);
            column([paragraphs([title.clone()], CAPTION, room), body])
        };

        let mut page =
            titled(column([self.drawing.clone(), key(self.drawing.width.max(NARROWEST_TEXT))]));
        if page.width * 4 < page.height * 5 {
            page = titled(shelves([self.drawing.clone(), key(SIDE_TEXT)], usize::MAX, (MARGIN, 0)));
        }
        page.width = page.width.max((page.height + MARGIN) * 4 / 3);
        page.file(&title, MARGIN)
    }
}

/// Those of `parts` that are not empty, each below the last.
fn column(parts: impl IntoIterator<Item = Svg>) -> Svg {
    let parts = parts.into_iter().filter(|part| part.height > 0);
    shelves(parts.update(|part| part.width = part.width.max(1)), 0, (0, GAP))
}
