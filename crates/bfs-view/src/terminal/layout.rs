//! Fitting lines, blocks and strips into the window.

use bfs_core::Pos;
use itertools::Itertools;

use super::{Line, Style};
use crate::Paint;

const BLOCK_GAP: usize = 3;
/// A strip that is cut keeps this many bands of its start, and its last band.
const FIRST_BANDS: usize = 11;
const COLUMNS_PER_TICK: usize = 10;

impl Style {
    /// `line`, continued on as many lines as the window needs.
    pub fn wrap(self, line: impl Into<Line>) -> String {
        line.into().broken(self.width).iter().map(|piece| self.print(piece)).collect()
    }

    /// Blocks of lines side by side, going on below when the window is full. To caption a block,
    /// make the caption its first line.
    pub fn blocks(
        self,
        blocks: impl IntoIterator<Item = impl IntoIterator<Item = Line>>,
    ) -> String {
        let mut shelves: Vec<Vec<Line>> = Vec::new();
        let mut shelf = Vec::new();
        let mut left = 0;
        for block in blocks {
            let block = block.into_iter().flat_map(|line| line.broken(self.width)).collect_vec();
            let width = block.iter().map(Line::width).max().unwrap_or(0);
            if left + width > self.width {
                shelves.push(std::mem::take(&mut shelf));
                left = 0;
            }
            shelf.resize(shelf.len().max(block.len()), Line::new());
            shelf.iter_mut().zip(&block).for_each(|(line, part)| line.place(left, part));
            left += width + BLOCK_GAP;
        }
        shelves.push(shelf);
        let gap = if shelves.iter().any(|shelf| shelf.len() > 1) { "\n" } else { "" };
        shelves.iter().map(|shelf| shelf.iter().map(|line| self.print(line)).join("")).join(gap)
    }

    /// A strip of `cols` columns with a row for each of `labels`, in bands as wide as the window,
    /// each under a ruler. `cell` gives a symbol one column wide, which must make sense alone, and
    /// the paint behind it when color is on.
    ///
    /// Past twelve bands the middle is left out, with a note, and `cell` is not asked about it.
    pub fn strip(
        self,
        labels: &[&str],
        cols: usize,
        cell: impl Fn(Pos) -> (char, Paint),
    ) -> String {
        let shortened = |&label| Line::from(label).broken(self.width / 2 - 1).swap_remove(0);
        let labels = labels.iter().map(shortened).collect_vec();
        let margin = labels.iter().map(|label| label.width() + 1).max().unwrap_or(0);
        let band_width = (self.width - margin) / COLUMNS_PER_TICK * COLUMNS_PER_TICK;

        let band = |number: usize| {
            let first = number * band_width;
            let columns = first..first + band_width.min(cols - first);
            let mut ruler = Line::new();
            for col in columns.clone().step_by(COLUMNS_PER_TICK) {
                let (left, tick) = (margin + (col - first), Line::from(col.to_string()));
                if tick.width() < COLUMNS_PER_TICK || col == first {
                    ruler.place(left, &tick);
                }
            }
            let rows = labels.iter().enumerate().map(|(row, label)| {
                let cells = columns.clone().map(|col| cell(Pos::new(row, col)));
                let cells =
                    cells.fold(Line::new(), |line, (symbol, paint)| line.painted(symbol, paint));
                let mut line = label.clone();
                line.place(margin, &cells);
                self.print(&line)
            });
            self.wrap(ruler) + &rows.collect::<String>()
        };

        let bands = cols.div_ceil(band_width);
        if bands <= FIRST_BANDS + 1 {
            return (0..bands).map(band).join("\n");
        }
        let (from, to) = (FIRST_BANDS * band_width, (bands - 1) * band_width - 1);
        let note = self.wrap(format!("... {from} to {to} left out ..."));
        (0..FIRST_BANDS).map(band).chain([note, band(bands - 1)]).join("\n")
    }
}
