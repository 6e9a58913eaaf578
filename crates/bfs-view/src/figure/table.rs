//! A figure that is made of text, in rows and columns.

use itertools::Itertools;

use super::svg::{Area, Font, Svg, INK};
use super::{Figure, CUT_NOTE, NOTE};
use crate::{Line, Paint};

const FONT: Font = Font { size: 24, color: INK, is_monospaced: true };
const HIGHLIGHT: Paint = Paint::Start;
/// In characters.
const COLUMN_GAP: usize = 2;
const LONGEST_CELL: usize = 100;
const LONGEST_PART: usize = 20;
/// A longer table is shown by its two ends.
const MOST_ROWS: usize = 24;
const END_ROWS: usize = 10;

impl Figure {
    /// Rows of text, in columns that line up. Marked parts are highlighted, and the legend calls
    /// them `mark`. Past 24 rows, the middle is left out.
    ///
    /// Long text loses its middle. Beside a mark, each part is cut by itself, so the mark stays.
    pub fn table(rows: impl IntoIterator<Item = Vec<Line>>, mark: &str) -> Self {
        let (mut figure, mut svg) = (Self::default(), Svg::default());
        let (mut shown, mut hidden) = (Vec::new(), 0);
        for row in rows {
            shown.push(row);
            while shown.len() > if hidden == 0 { MOST_ROWS } else { 2 * END_ROWS } {
                shown.remove(END_ROWS);
                hidden += 1;
            }
        }
        let mut shorten = |row: &Vec<Line>| row.iter().map(|cell| figure.parts(cell)).collect_vec();
        let shown = shown.iter().map(&mut shorten).collect_vec();

        let mut widths = vec![0; shown.iter().map(Vec::len).max().unwrap_or(0)];
        for (col, parts) in shown.iter().flat_map(|row| row.iter().enumerate()) {
            let width = parts.iter().map(|(part, _)| FONT.width_of(part)).sum();
            widths[col] = widths[col].max(width);
        }
        let mut top = 0;
        for (number, row) in shown.iter().enumerate() {
            if hidden > 0 && number == END_ROWS {
                svg.write(0, top, &format!("… {hidden} rows left out …").into(), NOTE);
                top += FONT.line_height();
            }
            for (col, parts) in row.iter().enumerate() {
                let mut left = widths[..col].iter().sum::<usize>() + col * FONT.width(COLUMN_GAP);
                for (part, is_marked) in parts {
                    let width = FONT.width_of(part);
                    if *is_marked {
                        let area = Area { left, top, width, height: FONT.line_height() };
                        svg.fill([(area, HIGHLIGHT.rgb())]);
                        figure.legend.add(HIGHLIGHT, mark);
                    }
                    svg.write(left, top, part, FONT);
                    left += width;
                }
            }
            top += FONT.line_height() + FONT.size / 4;
        }
        Self { drawing: svg, ..figure }
    }

    /// The parts of `cell`, each short and with whether it is marked. A cut is noted.
    fn parts(&mut self, cell: &Line) -> Vec<(Line, bool)> {
        let mut parts = cell.parts();
        let is_plain = parts.iter().all(|(_, is_marked)| !is_marked);
        let most = if is_plain { LONGEST_CELL } else { LONGEST_PART };
        for (part, _) in &mut parts {
            let short = part.cut(most);
            if short != *part {
                self.notes.push(CUT_NOTE.into());
                *part = short;
            }
        }
        parts
    }
}
