//! Text to [`Board`]s.

use std::str::FromStr;

use bfs_input::{permutation, Error, Span, Table};

use crate::tiles::Tiles;
use crate::{Board, Shape};

pub(crate) const BLANKS: [&str; 3] = ["x", "X", "_"];
pub(crate) const ANY_SHAPE: &str = "a board of 4 to 16 cells, with both sides 2 or more";

/// Reads one board in rows, or up to `most` boards one a line. `shape` is theirs, if it is known.
pub(crate) fn boards(
    text: &str,
    mut shape: Option<Shape>,
    most: usize,
) -> Result<Vec<Board>, Error> {
    let table = Table::new(text)?;
    let mut rows = table.rows();
    let mut first = rows.next().unwrap_or(table.end());
    if let Some(side) = first.number().filter(|_| first.text().len() == 1 && !table.is_array()) {
        let square =
            Shape::new(side, side).filter(|&square| shape.map_or(true, |shape| shape == square));
        let expected =
            shape.map_or("a side from 2 to 4".into(), |shape| format!("a {shape} board"));
        shape = Some(square.ok_or_else(|| first.unexpected(expected))?);
        first = rows.next().ok_or_else(|| table.end().unexpected("a board"))?;
    }
    let width = first.values().try_fold(0, |count, value| value.map(|_| count + 1))?;
    let (more, mut rows) = (rows.clone(), std::iter::once(first).chain(rows));

    // No board has rows of 9 or more. Two lines of 4 are two boards if each has a blank.
    let has_blank = |row: Span<'_>| row.values().flatten().any(|value| is_blank(value.text()));
    let one_a_line = match (shape, more.clone().next()) {
        (Some(shape), second) => width != shape.cols() || second.is_none(),
        (None, None) => true,
        (None, Some(second)) => width > 8 || (width == 4 && has_blank(first) && has_blank(second)),
    };
    let mut boards = Vec::new();
    if one_a_line {
        let shape = shape.or(Shape::square(width)).ok_or_else(|| {
            first
                .error("4, 9 or 16 tiles on a line", width)
                .with_hint("write each row on its own line, or for a board that is not square use --shape ROWSxCOLS")
        })?;
        for row in rows.by_ref().take(most) {
            boards.push(board(shape, &row.exactly(shape.cells().into(), "tiles")?)?);
        }
    } else {
        let height = 1 + more.count();
        let shape = shape.or(Shape::new(height, width));
        let shape = shape.ok_or_else(|| {
            first.error(ANY_SHAPE, format!("{height} rows, the first with {width} values"))
        })?;
        let what = if width == shape.cols() {
            "tiles in this row, as in the first"
        } else {
            "tiles in this row"
        };
        let mut values = Vec::new();
        for _ in 0..shape.rows() {
            let row = rows
                .next()
                .ok_or_else(|| table.end().error(format!("{} rows", shape.rows()), height))?;
            values.extend(row.exactly(shape.cols(), what)?);
        }
        boards.push(board(shape, &values)?);
    }
    rows.next().map_or(Ok(boards), |extra| Err(extra.unexpected("nothing after the board")))
}

pub(crate) fn is_blank(tile: &str) -> bool {
    tile == "0" || BLANKS.contains(&tile)
}

fn board(shape: Shape, values: &[Span<'_>]) -> Result<Board, Error> {
    Ok(Board { shape, tiles: Tiles::pack(permutation(values, 0, &BLANKS)?.into_iter()) })
}

/// Reads a board in rows, or a square one on one line. The blank is `x`, `X`, `0` or `_`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        boards(text, None, 1).map(|boards| boards[0])
    }
}

/// Reads a board as [`str::parse`] does.
impl TryFrom<&str> for Board {
    type Error = Error;

    fn try_from(text: &str) -> Result<Self, Error> {
        text.parse()
    }
}

/// Reads `ROWSxCOLS`, such as `2x3`.
impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let whole = Span::new(text)?;
        let (rows, cols) = whole.text().split_once(['x', 'X', '×']).unwrap_or_default();
        let sides = rows.trim().parse().ok().zip(cols.trim().parse().ok());
        sides
            .and_then(|(rows, cols)| Self::new(rows, cols))
            .ok_or_else(|| whole.unexpected(format!("ROWSxCOLS for {ANY_SHAPE}")))
    }
}
