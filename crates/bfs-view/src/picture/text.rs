//! A picture as characters. They are ASCII, which is one column wide in every terminal.

use std::mem::discriminant;

use itertools::Itertools;

use super::Picture;
use crate::paint::fraction;
use crate::{Line, Paint, Style};

const MOST_LINES: usize = 200;
const FRAME_WIDTH: usize = 2;
const GROUP_SYMBOLS: &[u8] = b"123456789abcdefghijklmnopqrstuvwxyz";
const SHADE_SYMBOLS: &[u8] = b".:-=+x%&";
/// Shades up to this are written as numbers.
const LARGEST_DIGIT: usize = 9;

impl Picture<'_> {
    /// The picture in a frame, with a key to its symbols, as lines no wider than the window.
    ///
    /// A grid that is wider than the window, or has over 200 rows, is scaled down and says so.
    pub fn text(&self, style: Style) -> String {
        if self.rows == 0 {
            return String::new();
        }
        let room = style.width() - FRAME_WIDTH;
        // A character is about twice as tall as it is wide.
        let (height, width) = if self.cols <= room && self.rows <= MOST_LINES {
            (1, 1)
        } else {
            let width = self.cols.div_ceil(room).max(self.rows.div_ceil(2 * MOST_LINES));
            (width.saturating_mul(2).min(self.rows), width.min(self.cols))
        };
        let scaled = (height, width) != (1, 1);
        let doubled = !scaled && 2 * self.cols <= room;
        let blocks = self.shrink(height, width);

        let rule = "-".repeat(if doubled { 2 * blocks.cols } else { blocks.cols });
        let edge = Line::from(format!("+{rule}+"));
        let mut lines = vec![edge.clone()];
        for row in blocks.paints.chunks(blocks.cols) {
            let mut line = Line::from("|");
            for &paint in row {
                let symbol = symbol(paint, style);
                if doubled {
                    line = line.painted(if is_texture(paint) { symbol } else { ' ' }, paint);
                }
                line = line.painted(symbol, paint);
            }
            lines.push(line.plain("|"));
        }
        lines.push(edge);

        let mut text: String = lines.iter().map(|line| style.print(line)).collect();
        let kinds = blocks.paints.iter().unique_by(|&paint| discriminant(paint));
        let key = kinds.filter_map(|&paint| key_entry(paint, style)).sorted_by_key(|entry| entry.0);
        text += &style.blocks(key.map(|(_, entry)| [entry]));
        if scaled {
            text += &style.wrap(format!(
                "Scaled down from {} x {}: a character stands for {height} x {width} cells.",
                self.rows, self.cols
            ));
        }
        text
    }
}

/// Whether the symbol only fills an area, which a color does better.
fn is_texture(paint: Paint) -> bool {
    match paint {
        Paint::Wall => true,
        Paint::Shade { max, .. } => max > LARGEST_DIGIT,
        _ => false,
    }
}

fn symbol(paint: Paint, style: Style) -> char {
    match paint {
        _ if style.color() && is_texture(paint) => ' ',
        Paint::Empty => ' ',
        Paint::Wall => '#',
        Paint::Explored => '.',
        Paint::Source => '@',
        Paint::Path => '*',
        Paint::Start => 'S',
        Paint::Goal => 'G',
        Paint::Group(0) => '0',
        Paint::Group(number) => GROUP_SYMBOLS[(number - 1) % GROUP_SYMBOLS.len()].into(),
        Paint::Shade { value, max } if max <= LARGEST_DIGIT => (b'0' + value.min(max) as u8).into(),
        Paint::Shade { value, max } => {
            let darkest = (SHADE_SYMBOLS.len() - 1) as f64;
            SHADE_SYMBOLS[(fraction(value, max) * darkest).round() as usize].into()
        }
    }
}

/// What the key says about a kind of paint, and where in the key. Numbers explain themselves.
fn key_entry(paint: Paint, style: Style) -> Option<(u8, Line)> {
    let swatch = |line: Line, paint| line.painted(symbol(paint, style), paint);
    let (place, name) = match paint {
        Paint::Start => (0, " start"),
        Paint::Goal => (1, " goal"),
        Paint::Source => (2, " source"),
        Paint::Path => (3, " path"),
        Paint::Explored => (4, " explored"),
        Paint::Wall => (5, " wall"),
        Paint::Shade { max, .. } if max > LARGEST_DIGIT => {
            let darkest = SHADE_SYMBOLS.len() - 1;
            let shades =
                (0..=darkest).map(|step| Paint::Shade { value: 2 * step, max: 2 * darkest });
            return Some((6, shades.fold(Line::from("0 "), swatch).plain(&format!(" {max}"))));
        }
        Paint::Empty | Paint::Group(_) | Paint::Shade { .. } => return None,
    };
    Some((place, swatch(Line::new(), paint).plain(name)))
}
