//! A picture as characters. They are ASCII, which is one column wide in every terminal.

use std::mem::discriminant;

use bfs_core::Pos;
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
    /// Labels are shown if the window has room for them all.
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
        let blocks = self.shrink(height, width);

        let labeled = self.labels().filter(|_| !scaled).and_then(|labels| {
            let widest = labels.iter().map(Line::width).max()?;
            let texts =
                blocks.paints.iter().zip(labels).map(|(&paint, label)| text_of(paint, &label));
            let texts = texts.collect_vec();
            // In a tight window, the symbol in front of a label takes the place of the space.
            let spaced = texts.iter().map(Line::width).max()?.max(1) + 1;
            let cell_width =
                [spaced, widest + 1].into_iter().find(|width| width * self.cols <= room);
            Some((texts, cell_width?))
        });
        let is_labeled = labeled.is_some();
        let doubled = !scaled && 2 * self.cols <= room;
        let (texts, cell_width) = labeled.unwrap_or((Vec::new(), if doubled { 2 } else { 1 }));

        let rule = "-".repeat(cell_width * blocks.cols);
        let edge = Line::from(format!("+{rule}+"));
        let mut lines = vec![edge.clone()];
        let mut texts = texts.into_iter();
        for row in blocks.paints.chunks(blocks.cols) {
            let mut line = Line::from("|");
            for &paint in row {
                let (text, filler) = match (texts.next(), symbol(paint, style)) {
                    (Some(text), _) if text.width() > 0 => (text, ' '),
                    (_, symbol) if is_texture(paint) => (symbol.to_string().into(), symbol),
                    (_, symbol) => (symbol.to_string().into(), ' '),
                };
                let padding = std::iter::repeat_n(filler, cell_width - text.width());
                for symbol in padding.chain(text.text().chars()) {
                    line = line.painted(symbol, paint);
                }
            }
            lines.push(line.plain("|"));
        }
        lines.push(edge);

        let mut text: String = lines.iter().map(|line| style.print(line)).collect();
        let kinds = blocks.paints.iter().unique_by(|&paint| discriminant(paint));
        let kinds = kinds.sorted_by_key(|paint| paint.kind().0);
        text += &style
            .blocks(kinds.filter_map(|&paint| Some([key_entry(self, paint, style, is_labeled)?])));
        if let Some(meaning) = self.meaning().filter(|_| is_labeled) {
            text += &style.wrap(meaning);
        }
        if scaled {
            text += &style.wrap(format!(
                "Scaled down from {} x {}: a character stands for {height} x {width} cells.",
                self.rows, self.cols
            ));
        }
        text
    }
}

/// What a cell with a `label` shows. Without color, only a symbol in front tells what the cell is.
fn text_of(paint: Paint, label: &Line) -> Line {
    match paint {
        // A source's distance goes without saying.
        Paint::Source => Line::new(),
        Paint::Start | Paint::Goal | Paint::Path | Paint::ExploredBackward => {
            format!("{}{}", symbol(paint, Style::new(false, 0)), label.text()).into()
        }
        _ => label.clone(),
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
        Paint::ExploredBackward => '~',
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

/// What the key says about a kind of paint. Numbers explain themselves.
fn key_entry(picture: &Picture<'_>, paint: Paint, style: Style, is_labeled: bool) -> Option<Line> {
    let swatch = |line: Line, paint| line.painted(symbol(paint, style), paint);
    match paint {
        Paint::Shade { max, .. } if max > LARGEST_DIGIT && !is_labeled => {
            let darkest = SHADE_SYMBOLS.len() - 1;
            let shades =
                (0..=darkest).map(|step| Paint::Shade { value: 2 * step, max: 2 * darkest });
            Some(shades.fold(Line::from("0 "), swatch).plain(&format!(" {max}")))
        }
        Paint::Shade { .. } => None,
        Paint::Explored if is_labeled => {
            Some(swatch(Line::new(), paint).plain(" or a number: explored"))
        }
        _ => Some(
            swatch(Line::new(), paint)
                .plain(" ")
                .plain(paint.kind().1.and(picture.name_of(paint))?),
        ),
    }
}

impl Style {
    /// Small pictures side by side under their titles, as [`Figure::boards`](crate::Figure::boards)
    /// draws them. A cell shows its label, which is marked if its paint is [`Paint::Path`].
    pub fn boards(self, boards: &[(String, Picture<'_>)]) -> String {
        let cells = |picture: &Picture<'_>, row| {
            Vec::from_iter((0..picture.cols).map(|col| picture.cell(Pos::new(row, col))))
        };
        let rows = |picture: &Picture<'_>| {
            Vec::from_iter((0..picture.rows).map(|row| cells(picture, row)))
        };
        let all = || boards.iter().flat_map(|(_, picture)| rows(picture).concat());
        let width = all().map(|(_, label)| label.width()).max().unwrap_or(0).max(1);
        // A bracket takes the place of a space on each side.
        let margin = if all().any(|(paint, _)| paint == Paint::Path) { " " } else { "" };

        self.blocks(boards.iter().map(|(title, picture)| {
            let add = |line: Line, (paint, label): (Paint, Line)| {
                let blank = if paint == Paint::Wall { "#" } else { "_" };
                let text = if label.width() == 0 { blank.into() } else { label.text() };
                let padded = " ".repeat(width - label.width().max(1)) + &text;
                match paint {
                    // A single row is a text, and reads best unspaced.
                    _ if picture.rows == 1 => line.plain(&text),
                    Paint::Path => line.marked(&padded),
                    _ => line.plain(margin).plain(&padded).plain(" "),
                }
            };
            let lines = rows(picture).into_iter().map(|row| row.into_iter().fold(Line::new(), add));
            Vec::from_iter([format!("{margin}{title}").into()].into_iter().chain(lines))
        }))
    }
}
