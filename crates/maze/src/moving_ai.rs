//! The `.map` and `.scen` files of the Moving AI pathfinding benchmarks (Sturtevant, 2012).

use bfs_core::{Grid, Pos};
use bfs_input::{Alphabet, Error, GridFormat, Notes, Span};

use crate::Maze;
use crate::Terrain::{self, Open, Wall, Water};

/// Ground, out of bounds and trees; then more ground, swamp, more out of bounds, and water; then
/// the same letters in lower case.
const TERRAIN: Alphabet<Terrain> = Alphabet::new(&[(b'.', Open), (b'@', Wall), (b'T', Wall)])
    .with_rare(&[
        (b'G', Open),
        (b'S', Open),
        (b'O', Wall),
        (b'W', Water),
        (b't', Wall),
        (b'g', Open),
        (b's', Open),
        (b'o', Wall),
        (b'w', Water),
    ]);

/// The terrain, if `text` starts as a map does.
pub(crate) fn read_map(text: &str, notes: &mut Notes) -> Result<Option<Grid<Terrain>>, Error> {
    let whole = Span::new(text)?.unwrapped(notes);
    let is = |word: Span<'_>, key: &str| word.text().eq_ignore_ascii_case(key);
    let starts_with = |key: &str| {
        whole.text().get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key))
    };
    if !starts_with("type") && !starts_with("height") {
        return Ok(None);
    }
    let mut lines = whole.lines();
    let mut header = |key: &str, form: &str, is_right: &dyn Fn(Option<Span<'_>>) -> bool| {
        let line = lines.next().unwrap_or(whole.end());
        let mut words = line.words();
        match (words.next(), words.next(), words.next()) {
            (Some(first), value, None) if is(first, key) && is_right(value) => {
                Ok((line, value.and_then(Span::number).unwrap_or(0)))
            }
            _ => Err(line.unexpected(form)),
        }
    };
    let is_number = |value: Option<Span<'_>>| value.and_then(Span::number).is_some();
    if starts_with("type") {
        header("type", "`type octile`", &|value| value.is_some_and(|value| is(value, "octile")))?;
    }
    let (place, rows) = header("height", "`height` and a number", &is_number)?;
    let (_, cols) = header("width", "`width` and a number", &is_number)?;
    header("map", "`map`", &|value| value.is_none())?;
    GridFormat::new(&[TERRAIN], Wall)
        .read_sized(place, (rows, cols), lines, |_, _| Ok(()))
        .map(Some)
}

impl Maze {
    /// Reads the start and goal of each query in a Moving AI `.scen` file about this maze.
    ///
    /// # Errors
    /// If the text is malformed, or is about a map of another size.
    pub fn read_queries(&self, text: &str) -> Result<Vec<(Pos, Pos)>, Error> {
        let (rows, cols) = (self.terrain.rows(), self.terrain.cols());
        let mut lines = Span::new(text)?.lines().peekable();
        // The oldest files have no version line.
        lines.next_if(|line| line.text().to_ascii_lowercase().starts_with("version"));
        let read_query = |line: Span<'_>| {
            // The map's name may have spaces in it, so fields are counted from the end.
            let words: Vec<_> = line.words().collect();
            let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = words[..]
            else {
                return Err(line.error(
                    "bucket, map, width, height, two pairs of x and y, and length",
                    format!("{} fields", words.len()),
                ));
            };
            if (height.number(), width.number()) != (Some(rows), Some(cols)) {
                return Err(width.unexpected(format!("this map's width and height, {cols} {rows}")));
            }
            length.text().parse::<f64>().map_err(|_| length.unexpected("a length"))?;
            let below = |field: Span<'_>, name: &str, end: usize| {
                let number = field.number().filter(|&number| number < end);
                number.ok_or_else(|| field.unexpected(format!("{name} from 0 to {}", end - 1)))
            };
            let pos = |x, y| {
                Ok::<_, Error>(Pos { col: below(x, "an x", cols)?, row: below(y, "a y", rows)? })
            };
            Ok((pos(start_x, start_y)?, pos(goal_x, goal_y)?))
        };
        lines.map(read_query).collect()
    }
}
