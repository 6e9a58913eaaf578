//! The characters that a user names for one kind of cell.

use crate::chars::is_blank;

/// The characters that stand for one kind of cell, such as walls. Every other is the other kind.
///
/// ```
/// use bfs_input::{Notes, Symbols};
///
/// let walls = Symbols::new("█▌").read("█ ▌\n a█", &mut Notes::new())?;
/// assert_eq!([walls.row(0), walls.row(1)], [[true, false, true], [false, false, true]]);
/// # Ok::<(), bfs_input::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub(crate) named: Vec<char>,
    pub(crate) marks: Vec<char>,
}

impl Symbols {
    /// Each character of `chars`. There are no ranges: `1-9` is three symbols.
    pub fn new(chars: &str) -> Self {
        let named = chars.chars().filter(|&c| takes_room(c)).map(plain).collect();
        Self { named, marks: Vec::new() }
    }

    /// Says that the grid is a map, whose symbols join up into walls, and which characters only
    /// mark a place in it, as `S` marks the start of a maze.
    #[must_use]
    pub fn with_marks(self, marks: impl IntoIterator<Item = char>) -> Self {
        Self { marks: marks.into_iter().collect(), ..self }
    }

    /// Whether `symbol` is one of these.
    pub fn contains(&self, symbol: char) -> bool {
        self.named.contains(&plain(symbol))
    }

    /// Whether `symbol` draws the other kind of cell. If none in a text does, the space must.
    pub(crate) fn is_other(&self, symbol: char) -> bool {
        !is_blank(symbol) && !self.contains(symbol) && !self.marks.contains(&symbol)
    }
}

/// A byte order mark takes no room, nor does the selector that follows many an emoji.
pub(crate) fn takes_room(c: char) -> bool {
    !matches!(c, '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

/// Every kind of blank is the same symbol.
fn plain(c: char) -> char {
    if is_blank(c) {
        ' '
    } else {
        c
    }
}
