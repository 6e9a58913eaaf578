//! Figures that are made of cells: one grid, a long strip, or a series of boards.

use std::ops::Range;

use bfs_core::Pos;
use itertools::{iproduct, Itertools};

use super::layout::{shelves, shortened};
use super::svg::{Area, Font, Svg, FAINT_INK, INK, RULE};
use super::{Figure, GAP, NOTE};
use crate::paint::legible_on;
use crate::{Line, Paint, Picture};

/// Sizes in pixels. A drawing aims to fit a slide.
const SLIDE_WIDTH: usize = 1280;
const SLIDE_HEIGHT: usize = 720;
const LARGEST_CELL: usize = 72;
const SMALLEST_LABELED_CELL: usize = 18;
const SMALLEST_RULED_CELL: usize = 12;
const SHORTEST_SIDE: usize = 24;
const TILE: usize = 44;
const BOARD_GAP: usize = 32;

/// Sizes in cells.
const LONGEST_SIDE: usize = 200;
const LONGEST_LABELED_SIDE: usize = 100;
const BAND: usize = 25;

/// A strip that is cut keeps this many bands of its start, and its last band.
const FIRST_BANDS: usize = 3;
/// More dots than this would hide the grid.
const MOST_PINS: usize = 16;
const TITLE: Font = Font { size: 20, color: INK, is_monospaced: false };

impl Figure {
    /// A grid, with its rows and columns numbered from 0. One of over 200 cells a side is drawn in blocks of cells.
    pub fn grid(picture: &Picture<'_>) -> Self {
        let mut figure = Self::default();
        let (rows, cols) = picture.size();
        if rows == 0 {
            return figure;
        }
        let side = rows.max(cols);
        let (tall, wide) =
            (side.div_ceil(LONGEST_SIDE).min(rows), side.div_ceil(LONGEST_SIDE).min(cols));
        let blocks = picture.shrink(tall, wide);
        let labels = picture.labels().filter(|_| side <= LONGEST_LABELED_SIDE);
        let smallest = if labels.is_some() { SMALLEST_LABELED_CELL } else { 1 };
        let fitting = (SLIDE_WIDTH / blocks.cols).min(SLIDE_HEIGHT / blocks.rows);
        // Square cells would leave a long thin grid as a hairline.
        let stretched = |count| fitting.clamp(smallest, LARGEST_CELL).max(SHORTEST_SIDE / count);
        let cell = (stretched(blocks.cols), stretched(blocks.rows));

        blocks.paints.iter().for_each(|&paint| figure.legend.cover(paint, picture));
        let written = labels.as_deref().unwrap_or_default();
        let grid = cells(&blocks.paints, written, blocks.cols, cell);
        figure.drawing = numbered(&grid, [(blocks.rows, tall), (blocks.cols, wide)]);
        match (picture.meaning(), labels) {
            (None, _) => {}
            (Some(meaning), Some(_)) => figure.notes.push(meaning.to_owned()),
            (Some(_), None) => {
                figure.notes.push("The numbers do not fit, and are left out.".into())
            }
        }
        if (tall, wide) != (1, 1) {
            figure.notes.push(format!(
                "Scaled down from {rows} × {cols}: a block stands for {tall} × {wide} cells, \
                 so smaller details are lost."
            ));
        }
        figure
    }

    /// A picture of a few long rows, each with one of `names`, in bands that number their columns.
    /// Past 100 columns the middle is left out, and `picture` is not asked about it.
    pub fn strip(names: &[&str], picture: &Picture<'_>) -> Self {
        let (mut figure, mut svg) = (Self::default(), Svg::default());
        let cols = picture.size().1;
        let names = names.iter().map(|name| shortened(name)).collect_vec();
        let margin = names.iter().map(|name| TITLE.width_of(name)).max().unwrap_or(0) + GAP / 2;
        let is_cut = cols > (FIRST_BANDS + 1) * BAND;

        for number in 0..cols.div_ceil(BAND).min(FIRST_BANDS + 1) {
            let (mut first, mut top) = (number * BAND, svg.height + number.min(1) * GAP);
            if is_cut && number == FIRST_BANDS {
                let gap = format!("… {first} to {} left out …", cols - BAND - 1);
                svg.write(margin, top, &gap.into(), TITLE);
                (first, top) = (cols - BAND, svg.height + GAP);
            }
            let columns = first..first + BAND.min(cols - first);
            // A number of over three digits needs the room of its neighbors.
            for col in columns.clone().filter(|col| columns.end <= 1000 || col % 5 == 0) {
                let left = margin + (col - first) * TILE;
                let area = Area { left, top, width: TILE, height: NOTE.line_height() };
                svg.center(area, &col.to_string().into(), NOTE);
            }
            top += NOTE.line_height();
            for (row, name) in names.iter().enumerate() {
                svg.write(0, top + row * TILE + (TILE - TITLE.line_height()) / 2, name, TITLE);
            }
            svg.place(margin, top, &figure.tiles(picture, columns));
        }
        figure.notes.extend(picture.meaning().map(str::to_owned));
        Self { drawing: svg, ..figure }
    }

    /// Small pictures in reading order, each under its title. All are drawn, so to shorten a long
    /// series, put a picture with no cells in place of its middle: that shows as dots.
    pub fn boards<'a>(boards: impl IntoIterator<Item = (String, Picture<'a>)>) -> Self {
        let mut figure = Self::default();
        let (mut width, mut height) = (0, 0);
        let mut panels = Vec::new();
        for (title, picture) in boards {
            let mut panel = Svg::default();
            let top = panel.write(0, 0, &shortened(&title), TITLE).height;
            if picture.size().0 == 0 {
                let area = Area { left: 0, top, width, height: height.max(top) - top };
                panel.center(area, &"…".into(), Font { size: TILE, color: FAINT_INK, ..TITLE });
            } else {
                panel.place(0, top, &figure.tiles(&picture, 0..picture.size().1));
            }
            (width, height) = (width.max(panel.width), height.max(panel.height));
            figure.notes.extend(picture.meaning().map(str::to_owned));
            panels.push(panel);
        }
        // Many boards get longer shelves, so that the whole keeps the shape of a slide.
        let area = panels.len() * (width + BOARD_GAP) * (height + GAP);
        let room = SLIDE_WIDTH.max((area * SLIDE_WIDTH / SLIDE_HEIGHT).isqrt() + width);
        panels.iter_mut().for_each(|panel| panel.width = width);
        Self { drawing: shelves(panels, room, (BOARD_GAP, GAP)), ..figure }
    }

    /// Some columns of `picture` at the size of tiles. Their paints join the legend.
    fn tiles(&mut self, picture: &Picture<'_>, columns: Range<usize>) -> Svg {
        let places = iproduct!(0..picture.size().0, columns.clone());
        let (paints, labels): (Vec<_>, Vec<_>) =
            places.map(|(row, col)| picture.cell(Pos::new(row, col))).unzip();
        paints.iter().for_each(|&paint| self.legend.cover(paint, picture));
        cells(&paints, &labels, columns.len(), (TILE, TILE))
    }
}

/// `grid` with numbers above and beside it, at round intervals. For the rows and for the columns,
/// `lines` has how many are drawn, and how many of the picture's each stands for.
fn numbered(grid: &Svg, lines: [(usize, usize); 2]) -> Svg {
    let [row_digits, col_digits] = lines.map(|(count, each)| (count * each).to_string().len());
    let (left, top) = (NOTE.width(row_digits + 1), NOTE.line_height());
    let (height, width) = (grid.height / lines[0].0, grid.width / lines[1].0);
    let ticks = |(count, each): (usize, usize), cell: usize, room: usize| {
        let every = [1, 2, 5, 10, 20].into_iter().find(|every| every * cell >= room).unwrap_or(50);
        (0..count).step_by(every).map(move |at| (at * cell, Line::from((at * each).to_string())))
    };
    let mut svg = Svg::default();
    for (offset, number) in ticks(lines[1], width, NOTE.width(col_digits + 1)) {
        svg.center(Area { left: left + offset, top: 0, width, height: top }, &number, NOTE);
    }
    for (offset, number) in ticks(lines[0], height, NOTE.size) {
        svg.center(Area { left: 0, top: top + offset, width: left, height }, &number, NOTE);
    }
    svg.place(left, top, grid);
    svg
}

/// Rows of `cols` cells, each `width` by `height` pixels. There is a label for each, or for none.
fn cells(paints: &[Paint], labels: &[Line], cols: usize, (width, height): (usize, usize)) -> Svg {
    let area = |index: usize, (across, down): (usize, usize)| Area {
        left: index % cols * width,
        top: index / cols * height,
        width: across * width,
        height: down * height,
    };
    let (mut svg, rows) = (Svg::default(), paints.len() / cols);
    let runs = (0..paints.len()).dedup_by_with_count(|&first, &later| {
        first / cols == later / cols && paints[first].rgb() == paints[later].rgb()
    });
    svg.fill(runs.map(|(length, first)| (area(first, (length, 1)), paints[first].rgb())));

    if width.min(height) >= SMALLEST_RULED_CELL {
        let across = (0..rows).map(|row| area(row * cols, (cols, 1)));
        svg.outline(across.chain((0..cols).map(|col| area(col, (1, rows)))), RULE);
    } else {
        svg.outline([area(0, (cols, rows))], RULE);
        for end in [Paint::Goal, Paint::Start] {
            let places = paints.iter().positions(|&paint| paint == end).collect_vec();
            if places.len() <= MOST_PINS {
                places.into_iter().for_each(|index| svg.pin(area(index, (1, 1)), end.rgb()));
            }
        }
    }

    // All the labels have one size: the largest at which the longest fits.
    let longest = labels.iter().map(Line::width).max().unwrap_or(0).max(1);
    let size = (width * 11 / 20).min(width * 7 / (5 * longest));
    for (index, label) in labels.iter().enumerate().filter(|(_, label)| label.width() > 0) {
        let font = Font { size, color: legible_on(paints[index].rgb()), is_monospaced: false };
        svg.center(area(index, (1, 1)), label, font);
    }
    svg
}
