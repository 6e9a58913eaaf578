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

/// Whether `text` starts as a map does.
pub(crate) fn is_map(text: &str) -> bool {
    let whole = Span::new(text).map_or("", |whole| whole.unwrapped(&mut Notes::new()).text());
    let starts = |key: &str| whole.get(..key.len()).is_some_and(|it| it.eq_ignore_ascii_case(key));
    starts("type") || starts("height")
}

/// The terrain of a map.
pub(super) fn read_map(text: &str, notes: &mut Notes) -> Result<Grid<Terrain>, Error> {
    let whole = Span::new(text)?.unwrapped(notes);
    let words = |line: Span<'_>| {
        Vec::from_iter(line.words().take(3).map(|word| word.text().to_ascii_lowercase()))
    };
    let mut lines = whole.lines().peekable();
    lines.next_if(|&line| words(line) == ["type", "octile"]);
    let [height, width, map] = [(); 3].map(|()| lines.next().unwrap_or(whole.end()));
    let size = |line: Span<'_>, key: &str| {
        let number = line.words().last().and_then(Span::number);
        let is_right = matches!(&words(line)[..], [first, _] if first == key);
        number.filter(|_| is_right).ok_or_else(|| line.unexpected(format!("`{key}` and a number")))
    };
    let size = (size(height, "height")?, size(width, "width")?);
    if words(map) != ["map"] {
        return Err(map.unexpected("`map`"));
    }
    GridFormat::new(&[TERRAIN], Wall).read_sized(height, size, lines)
}

impl Maze {
    /// Reads the start and goal of each query in a Moving AI `.scen` file about this maze.
    ///
    /// # Errors
    /// If the text is malformed, or is about a map of another size.
    pub fn read_queries(&self, text: &str) -> Result<Vec<(Pos, Pos)>, Error> {
        let (rows, cols) = (self.terrain.rows(), self.terrain.cols());
        let mut lines = Span::new(text)?.lines().peekable();
        let version = lines.next_if(|line| line.text().to_ascii_lowercase().starts_with("version"));
        let read_query = |line: Span<'_>| {
            // The map's name may have spaces in it, so fields are counted from the end.
            let words: Vec<_> = line.words().collect();
            let size = match words[..] {
                [_, _, .., width, height, _, _, _, _, _] if width.number().is_some() => {
                    Some((width, height))
                }
                _ => None,
            };
            // The oldest files have no version line, and leave out the size.
            let is_whole = size.is_some() || version.is_none();
            let (true, [_, _, .., start_x, start_y, goal_x, goal_y, length]) =
                (is_whole, &words[..])
            else {
                return Err(line.error(
                    "bucket, map, width, height, two pairs of x and y, and length",
                    format!("{} fields", words.len()),
                ));
            };
            let is_other = |(width, height): &(Span<'_>, Span<'_>)| {
                (height.number(), width.number()) != (Some(rows), Some(cols))
            };
            if let Some((width, _)) = size.filter(is_other) {
                return Err(width.unexpected(format!("this map's width and height, {cols} {rows}")));
            }
            length.text().parse::<f64>().map_err(|_| length.unexpected("a length"))?;
            let below = |field: &Span<'_>, name: &str, end: usize| {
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
