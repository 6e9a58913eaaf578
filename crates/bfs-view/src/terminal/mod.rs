//! Text for a terminal. Every escape sequence that this crate writes comes from this file.

mod layout;
mod line;

use itertools::Itertools;

use crate::paint::{legible_on, Rgb};
pub use line::Line;
use line::Tone;

/// What a terminal can show. The caller finds that out; this crate never looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    color: bool,
    width: usize,
}

impl Style {
    /// A window `width` columns wide, taken as at least 20 and at most 10,000. Without `color`,
    /// no escape sequence is written.
    pub fn new(color: bool, width: usize) -> Self {
        Self { color, width: width.clamp(20, 10_000) }
    }

    /// Whether color is on.
    pub(crate) fn color(self) -> bool {
        self.color
    }

    /// The columns that a line may fill.
    pub(crate) fn width(self) -> usize {
        self.width
    }

    /// `line` as it is, less any blank end, with a newline.
    pub(crate) fn print(self, line: &Line) -> String {
        let mut text = String::new();
        for (ink, run) in &line.glyphs().iter().chunk_by(|glyph| self.escape_code(glyph.ink)) {
            let run: String = run.map(|glyph| glyph.symbol).collect();
            text += &match ink {
                Code::None => run,
                Code::Highlight => format!("\x1b[1;7m{run}\x1b[0m"),
                Code::Colors { text, ground } => {
                    format!("\x1b[38;5;{text};48;5;{ground}m{run}\x1b[0m")
                }
            };
        }
        text.truncate(text.trim_end_matches(' ').len());
        text + "\n"
    }

    fn escape_code(self, ink: Tone) -> Code {
        match ink {
            Tone::Marked if self.color => Code::Highlight,
            Tone::Painted(ground) if self.color => Code::Colors {
                text: nearest_of_256(legible_on(ground)),
                ground: nearest_of_256(ground),
            },
            _ => Code::None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Code {
    None,
    Highlight,
    Colors { text: u8, ground: u8 },
}

/// Not every terminal has 24-bit color, but all have this cube of 6 × 6 × 6 from number 16 on.
fn nearest_of_256(color: Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let nearest = |channel: u8| LEVELS.iter().position_min_by_key(|level| level.abs_diff(channel));
    let [red, green, blue] = color.map(|channel| nearest(channel).unwrap_or(0) as u8);
    16 + 36 * red + 6 * green + blue
}
