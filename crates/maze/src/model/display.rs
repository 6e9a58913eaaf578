//! A [`Maze`] as text.

use std::fmt;

use bfs_core::Pos;

use crate::{Maze, Terrain};

/// Rows of `.` and `#`, with `S` for the start and `E` for each goal. Only a Moving AI map can have
/// water, so a maze with water is written as one.
///
/// The text parses back to an equal maze, unless an end lies where no mark can show it: on a wall,
/// outside the grid, on the other end, or in a map anywhere but its corner.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = if self.has_water() {
            let (height, width) = (self.terrain.rows(), self.terrain.cols());
            writeln!(f, "type octile\nheight {height}\nwidth {width}\nmap")?;
            self.rows_of(|pos| symbol(self.terrain[pos], '@'))
        } else {
            self.rows_of(|pos| self.mark(pos).unwrap_or(symbol(self.terrain[pos], '#')))
        };
        f.write_str(&rows.join("\n"))
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goals = Vec::from_iter(self.goals().map(|goal| goal.to_string()));
        f.debug_struct("Maze")
            .field("terrain", &self.rows_of(|pos| symbol(self.terrain[pos], '#')))
            .field("start", &format_args!("{}", self.start))
            .field("goal", &format_args!("{}", goals.join(" or ")))
            .finish()
    }
}

impl Maze {
    fn rows_of(&self, symbol_at: impl Fn(Pos) -> char) -> Vec<String> {
        let line =
            |row| (0..self.terrain.cols()).map(|col| symbol_at(Pos::new(row, col))).collect();
        (0..self.terrain.rows()).map(line).collect()
    }

    /// The letter of the end at `pos`, if there is one and it is on open ground.
    fn mark(&self, pos: Pos) -> Option<char> {
        match (pos == self.start, pos == self.goal || self.is_other_goal(pos)) {
            _ if self.terrain[pos] != Terrain::Open => None,
            // A start at the top left goes without saying, which leaves the cell to the goal.
            (true, true) if pos == Pos::new(0, 0) => Some('E'),
            (true, _) => Some('S'),
            (false, true) => Some('E'),
            (false, false) => None,
        }
    }
}

fn symbol(terrain: Terrain, wall: char) -> char {
    match terrain {
        Terrain::Open => '.',
        Terrain::Water => 'W',
        Terrain::Wall => wall,
    }
}
