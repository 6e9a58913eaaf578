//! What a caller may say of a maze: the symbols that it is drawn in, and its ends.

use bfs_core::Pos;
use bfs_input::Symbols;

/// What the symbols of a maze mean. Whatever is left unsaid is as [`str::parse`] has it.
///
/// ```
/// use maze::bfs_input::{Notes, Symbols};
/// use maze::{End, Legend, Neighbors};
///
/// let pacman = Legend::new().walls(Symbols::new("%")).start(End::Symbol('P')).goal(End::Symbol('.'));
/// let maze = pacman.read("%%%%%%%%\n%.  P .%\n%%%%%%%%", &mut Notes::new())?;
/// assert_eq!(maze.solve(Neighbors::Four).unwrap().to_string(), "(1, 4) -> (1, 5) -> (1, 6)");
/// # Ok::<(), maze::bfs_input::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Legend {
    pub(crate) walls: Option<Symbols>,
    pub(crate) start: Option<End>,
    pub(crate) goal: Option<End>,
}

/// A way to say where a route begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// At this position, whatever the text marks.
    At(Pos),
    /// Where the text has this symbol. It must have one start, but may have several goals.
    Symbol(char),
}

impl Legend {
    /// The usual symbols and ends.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes these symbols the walls, and every other one open ground.
    #[must_use]
    pub fn walls(self, walls: Symbols) -> Self {
        Self { walls: Some(walls), ..self }
    }

    /// Says where the walker stands.
    #[must_use]
    pub fn start(self, start: End) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Says where the walker is going.
    #[must_use]
    pub fn goal(self, goal: End) -> Self {
        Self { goal: Some(goal), ..self }
    }

    pub(crate) fn has_symbols(&self) -> bool {
        self.walls.is_some() || self.symbols().next().is_some()
    }

    /// The symbols that were chosen for ends.
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        [self.start, self.goal].into_iter().filter_map(|end| match end? {
            End::Symbol(symbol) => Some(symbol),
            End::At(_) => None,
        })
    }
}
