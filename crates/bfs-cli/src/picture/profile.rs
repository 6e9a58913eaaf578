//! The ink in each row and column of a picture. It shows a dark ground, axes or gridlines.

use std::ops::Range;

use bfs_core::Grid;
use itertools::Itertools;

pub(super) struct Profile<'a> {
    ink: &'a Grid<bool>,
    rows: Vec<usize>,
    cols: Vec<usize>,
}

pub(super) enum Panel {
    /// It is mostly dark, with light shapes on it.
    Ground { has_margin: bool },
    /// It is a frame, with more ink below it and to its left, where a plot has its labels.
    Axes,
}

impl<'a> Profile<'a> {
    #[inline]
    pub(super) fn of(ink: &'a Grid<bool>) -> Self {
        let (mut rows, mut cols) = (Vec::new(), vec![0; ink.cols()]);
        for row in ink.iter_rows() {
            rows.push(row.iter().filter(|&&is| is).count());
            cols.iter_mut().zip(row).for_each(|(count, &is)| *count += usize::from(is));
        }
        Self { ink, rows, cols }
    }

    pub(super) fn is_mostly_ink(&self) -> bool {
        2 * self.rows.iter().sum::<usize>() > self.rows.len() * self.cols.len()
    }

    /// Whether two thirds of the picture are ink, and the rest is in shapes and not as fine as noise.
    #[inline]
    pub(super) fn has_few_light_shapes(&self) -> bool {
        let area = self.rows.len() * self.cols.len();
        let light = area - self.rows.iter().sum::<usize>();
        let pairs = self.ink.iter_rows().flat_map(|row| row.windows(2));
        3 * light < area && 4 * pairs.filter(|two| two[0] != two[1]).count() < light
    }

    /// Whether thin lines, blank or inked, cut the picture into tiles.
    pub(super) fn has_gridlines(&self) -> bool {
        is_ruled(&self.rows) && is_ruled(&self.cols)
    }

    /// What the ink is, if it forms a large rectangle with few gaps in its rim.
    #[inline]
    pub(super) fn panel(&self) -> Option<Panel> {
        let (down, across) = (fullest(&self.rows), fullest(&self.cols));
        let (rows, cols) = (down.len(), across.len());
        let panel = Vec::from_iter(down.clone().map(|row| &self.ink.row(row)[across.clone()]));
        let sides = panel.iter().flat_map(|row| [&row[0], &row[cols - 1]]);
        let gaps = sides.chain(panel[0]).chain(panel[rows - 1]).filter(|&&is| !is).count();
        let is_large = rows.min(cols) >= 16 && 4 * rows * cols > self.rows.len() * self.cols.len();
        if !is_large || 5 * gaps >= rows + cols {
            return None;
        }
        let light = panel.iter().copied().flatten().filter(|&&is| !is).count();
        if light < rows * cols / 2 {
            let has_margin = self.rows.contains(&0) || self.cols.contains(&0);
            return (light > gaps).then_some(Panel::Ground { has_margin });
        }
        let (below, left) = (&self.rows[down.end..], &self.cols[..across.start]);
        [below, left].iter().all(|side| side.iter().any(|&ink| ink > 0)).then_some(Panel::Axes)
    }
}

/// From the first to the last of `counts` that is at least half of the greatest.
fn fullest(counts: &[usize]) -> Range<usize> {
    let most = counts.iter().max().copied().unwrap_or(0);
    let is_full = |&count: &usize| 2 * count >= most;
    counts.iter().position(is_full).unwrap_or(0)..counts.iter().rposition(is_full).unwrap_or(0) + 1
}

/// Whether three thin lines, blank or inked throughout, part four bands of one width. Bands that
/// all have the same ink are just a row of like shapes.
fn is_ruled(counts: &[usize]) -> bool {
    let most = counts.iter().max().copied().unwrap_or(0);
    // A blank line may cross a frame. An inked one with any gap is a wall with a door.
    [0..=most / 25, most..=most].iter().any(|line| {
        let is_line = |count: &usize| line.contains(count);
        let bands = Vec::from_iter(counts.chunk_by(|one, next| is_line(one) == is_line(next)));
        bands.windows(7).filter(|bands| is_line(&bands[1][0])).any(|bands| {
            let (width, tiles) = (bands[0].len(), || bands.iter().step_by(2));
            tiles().all(|tile| 4 * tile.len().abs_diff(width) <= width)
                && bands[1..].iter().step_by(2).all(|line| 4 * line.len() <= width)
                && !tiles().map(|tile| tile[tile.len() / 2]).all_equal()
        })
    })
}
