//! Text to [`Board`]s.

use std::str::FromStr;

use bfs_input::{permutation, Error, Notes, Span, Table};

use crate::{Board, Shape};

pub(crate) const BLANKS: [&str; 4] = ["x", "X", "_", "*"];
pub(crate) const ANY_SHAPE: &str = "a board of 4 to 256 cells, with both sides 2 or more";

/// The need of a line of tiles that make no square.
pub(crate) const SHAPE: &str = "a shape";

/// The need of a text that has each tile twice, as a start and a goal together do.
pub(crate) const GOAL: &str = "a goal of its own";

/// What is known of the boards before they are read.
#[derive(Clone, Copy)]
struct Expected {
    shape: Option<Shape>,
    count: Option<usize>,
    most: usize,
}

/// Reads up to `most` boards. `shape` is theirs, if it is known.
///
/// A text that makes no sense as it stands is read again without its comments, and then without a
/// number before each board. A wrong guess does not get far, because a board has each tile once.
pub(crate) fn boards(
    text: &str,
    shape: Option<Shape>,
    most: usize,
    notes: &mut Notes,
) -> Result<Vec<Board>, Error> {
    let expected = Expected { shape, count: None, most };
    let attempt = |text: &str| {
        let mut made = notes.clone();
        let table = Table::noting(text, &mut made)?;
        let boards = after_first_line(&table, expected, &mut made).or_else(|error| {
            made.add("skipped the number before each board");
            numbered(&table, expected).ok_or(error)
        });
        Ok((boards?, made))
    };
    let boards;
    (boards, *notes) = attempt(text).or_else(|_: Error| attempt(&without_comments(text)))?;
    Ok(boards)
}

/// `text` with each line cut off at a `#` or `//`.
fn without_comments(text: &str) -> String {
    let code = |line: &'_ str| {
        let end = line.find('#').into_iter().chain(line.find("//")).min().unwrap_or(line.len());
        format!("{}\n", &line[..end])
    };
    text.lines().flat_map(|line| line.split('\r')).map(code).collect()
}

/// The boards of a list that has a number before each, on its line or on the line above.
fn numbered(table: &Table<'_>, expected: Expected) -> Option<Vec<Board>> {
    let is_label =
        |field: Span<'_>| field.text().trim_end_matches([':', ')']).parse::<u16>().is_ok();
    let (rows, one) = (Vec::from_iter(table.rows()), Expected { most: 1, ..expected });
    let is_alone = |row: &Span<'_>| {
        row.text().len() < 4 && is_label(*row) || row.text().ends_with(['.', ':', ')'])
    };
    let boards = if rows.len() > 2 && is_alone(&rows[0]) {
        let is_next = |row: &Span<'_>| is_alone(row) && row.width() != rows[1].width();
        let board = |rows: &[Span<'_>]| read(rows.iter().copied(), table.end(), one).ok()?.pop();
        // Above a single board, a bare number may be the count of a file that was cut short.
        let is_list =
            |boards: &Vec<Board>| boards.len() > 1 || rows[0].text().ends_with([':', ')']);
        rows[1..].split(is_next).map(board).collect::<Option<Vec<_>>>().filter(is_list)?
    } else {
        // The whole line may be a board that is not square, or the number may stand last.
        let has_other_reading = |row: &Span<'_>| {
            let values = Vec::from_iter(row.values().flatten());
            permutation(&values, 0, &BLANKS).is_ok()
                || values.first().map(|value| value.text())
                    == values.last().map(|value| value.text())
        };
        let board = |row: &Span<'_>| {
            let (_, tiles) = row.split_field().ok().filter(|&(label, _)| is_label(label))?;
            read([tiles].into_iter(), table.end(), one).ok()?.pop()
        };
        rows.iter()
            .map(board)
            .collect::<Option<Vec<_>>>()
            .filter(|_| !rows.iter().all(has_other_reading))?
    };
    let is_alike = boards.iter().all(|board| board.shape() == boards[0].shape());
    (is_alike && boards.len() <= expected.most).then_some(boards)
}

/// A first line such as `2`, `12` or `3 2` could be a row, a size or a count. It is the first of
/// these with which the whole text makes sense.
fn after_first_line(
    table: &Table<'_>,
    expected: Expected,
    notes: &mut Notes,
) -> Result<Vec<Board>, Error> {
    let shape = expected.shape;
    let as_row = match read(table.rows(), table.end(), expected) {
        Err(error) if !table.is_array() => error,
        result => return result,
    };
    let mut below = table.rows();
    let first = below.next().unwrap_or(table.end());
    let width = below.clone().next().map(|row| row.values().count());

    let size = size_in(first);
    let as_size = size.map(|size| match shape {
        Some(shape) if shape != size => Err(first.unexpected(format!("a {shape} board"))),
        _ => read(below.clone(), table.end(), Expected { shape: Some(size), ..expected }),
    });
    let count = first.number().filter(|&count| count > 0);
    if let Some(Ok(boards)) = as_size {
        if count.is_some_and(|count| boards.len() > 1 && boards.len() != count) {
            notes.add(format!(
                "the first line, `{}`, is read as the side of the boards, not as their number",
                first.text()
            ));
        }
        return Ok(boards);
    }
    let as_count = count.map(|_| read(below.clone(), table.end(), Expected { count, ..expected }));
    let counted = || format!("the first line, `{}`, is read as the number of boards", first.text());

    let as_count = match as_count {
        Some(Ok(boards)) => {
            notes.add(counted());
            return Ok(boards);
        }
        Some(Err(error)) if error.hint().is_none() => Some(error.with_hint(counted())),
        other => other.and_then(Result::err),
    };

    // Nothing makes sense. A line that could be tiles is taken for them. Otherwise the fault is
    // that of the reading which got further, and the size wins a tie.
    let tiles = first.values().count();
    if tiles > 3 || Some(tiles) == width || (size.is_none() && tiles == 3) {
        return Err(as_row);
    }
    let faults = as_count.into_iter().chain(as_size.and_then(Result::err));
    Err(faults.max_by_key(|error| (error.line(), error.column())).unwrap_or(as_row))
}

/// The shape that `line` gives as a side, as `ROWS COLS` or as `ROWSxCOLS`.
fn size_in(line: Span<'_>) -> Option<Shape> {
    let numbers = line.fields().take(3).map(|field| field.ok()?.number());
    match numbers.collect::<Vec<_>>()[..] {
        [Some(side)] => Shape::new(side, side),
        [Some(rows), Some(cols)] => Shape::new(rows, cols),
        _ => line.text().parse().ok(),
    }
}

/// Reads `lines` that hold nothing but boards. There is one a line, or else they are in rows, and
/// then there is only one unless a count says otherwise.
fn read<'a>(
    mut lines: impl Iterator<Item = Span<'a>> + Clone,
    end: Span<'a>,
    Expected { shape, count, most }: Expected,
) -> Result<Vec<Board>, Error> {
    let first = lines.clone().next().ok_or_else(|| end.unexpected("a board"))?;
    let top = first.slashed_rows().next().unwrap_or(first);
    let width = top.values().try_fold(0, |count, value| value.map(|_| count + 1))?;
    let shape_of = |height: usize| {
        let found = || format!("{height} rows, the first with {width} values");
        shape.or(Shape::new(height, width)).ok_or_else(|| first.error(ANY_SHAPE, found()))
    };

    // A board has one blank, so two lines of 4, or two long ones, are two boards if each has one.
    // So are long lines with too small tiles to be rows, and the error then names what they lack.
    let has_blank = |row: Span<'_>| row.values().flatten().any(|value| is_blank(value.text()));
    let one_a_line = match (shape, lines.clone().nth(1)) {
        (Some(shape), second) => width > shape.cols() || second.is_none(),
        (None, None) => true,
        (None, Some(second)) => {
            let are_small = width == 4 && has_blank(first) && has_blank(second);
            let is_board = |line: Span<'_>| {
                line.values().flatten().filter_map(|value| value.number()).all(|tile| tile <= width)
            };
            (width > 8
                && (has_blank(first) && has_blank(second) || is_board(first) && is_board(second)))
                || count.map_or(are_small, |count| count == lines.clone().count())
        }
    };
    let mut boards = Vec::new();
    if first.text().contains('/') {
        let shape = shape_of(first.slashed_rows().count())?;
        for line in lines.by_ref().take(most) {
            let mut rows = line.slashed_rows();
            boards.push(in_rows(shape, &mut rows, line.end())?);
            expect_no_more(rows)?;
        }
    } else if one_a_line {
        let shape = shape.or(Shape::square(width)).ok_or_else(|| {
            first
                .error("the tiles of a square board on a line, from 4 to 256", width)
                .needing(SHAPE)
        })?;
        for line in lines.by_ref().take(most) {
            boards.push(board(shape, &line.exactly(shape.cells(), "tiles")?)?);
        }
    } else {
        let (height, count) = (lines.clone().count(), count.unwrap_or(1));
        // If the rows cannot be shared out, some are missing, most likely from square boards.
        let shape = shape_of(if height % count == 0 { height / count } else { width })?;
        while boards.len() < count.min(most) && lines.clone().next().is_some() {
            boards.push(in_rows(shape, &mut lines, end)?);
        }
    }
    expect_no_more(lines)?;
    match count.filter(|&count| count != boards.len()) {
        Some(count) => Err(end.error(format!("{count} boards"), boards.len())),
        None => Ok(boards),
    }
}

/// Reads one board from the next of `rows`, which stop at `end`.
fn in_rows<'a>(
    shape: Shape,
    rows: &mut impl Iterator<Item = Span<'a>>,
    end: Span<'a>,
) -> Result<Board, Error> {
    let mut values = Vec::new();
    for found in 0..shape.rows() {
        let row = rows.next().ok_or_else(|| end.error(format!("{} rows", shape.rows()), found))?;
        let what =
            if found == 0 { "tiles in this row" } else { "tiles in this row, as in the first" };
        values.extend(row.exactly(shape.cols(), what)?);
    }
    board(shape, &values)
}

fn expect_no_more<'a>(mut rows: impl Iterator<Item = Span<'a>>) -> Result<(), Error> {
    rows.next().map_or(Ok(()), |extra| Err(extra.unexpected("nothing after the board")))
}

pub(crate) fn is_blank(tile: &str) -> bool {
    tile == "0" || BLANKS.contains(&tile)
}

fn board(shape: Shape, values: &[Span<'_>]) -> Result<Board, Error> {
    let tiles = permutation(values, 0, &BLANKS).map_err(|error| {
        let count =
            |tile: &Span<'_>| values.iter().filter(|other| other.text() == tile.text()).count();
        if values.iter().all(|tile| count(tile) == 2) {
            error.needing(GOAL)
        } else {
            error
        }
    })?;
    Ok(Board::new(shape, &tiles).expect("each tile is there once"))
}

/// Reads a board in rows, or a square one on one line. The blank is `x`, `X`, `0`, `_` or `*`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_noting(text, &mut Notes::new())
    }
}

impl Board {
    /// Reads a board as [`str::parse`] does, and adds to `notes` what it skips or chooses.
    ///
    /// # Errors
    /// If the text is not one board with each tile once.
    pub fn parse_noting(text: &str, notes: &mut Notes) -> Result<Self, Error> {
        boards(text, None, 1, notes).map(|boards| boards[0])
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
