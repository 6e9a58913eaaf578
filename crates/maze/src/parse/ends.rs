//! The ends of a route, where they were not given.

use bfs_core::Pos;

use super::enclosure::{Door, Enclosure};
use crate::{Maze, Neighbors, Terrain};

/// A start and a goal, each of which may be unknown.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub(crate) start: Option<Pos>,
    pub(crate) goal: Option<Pos>,
}

impl Ends {
    pub(crate) fn both(self) -> Option<(Pos, Pos)> {
        self.start.zip(self.goal)
    }

    /// These ends, with a corner of `maze` for each that is unknown, if that corner is open. Where
    /// there is an outer wall, the way between them must also lead through it, and not round it.
    pub(crate) fn or_corners(self, maze: &Maze, wall: Option<&Enclosure>) -> Option<(Pos, Pos)> {
        let corner = |pos| maze.open_cell(pos).map(|_| pos);
        let start = self.start.or_else(|| corner(maze.start))?;
        let goal = self.goal.or_else(|| corner(maze.goal))?;
        let Some(wall) = wall else { return Some((start, goal)) };
        // From a given end inside, any route leads out to a corner in the margin.
        let last = Pos::new(maze.terrain.rows() - 1, maze.terrain.cols() - 1);
        let mut maze = ((start, goal) == (Pos::new(0, 0), last)).then(|| maze.clone())?;
        maze.solve(Neighbors::Four)?;
        for cell in wall.inside.cells_where(|&is_inside| is_inside) {
            maze.terrain[cell] = Terrain::Wall;
        }
        maze.solve(Neighbors::Four).is_none().then_some((start, goal))
    }

    /// These ends, completed from `doors` if that leaves no choice. A door beside a given end is
    /// that end's own.
    pub(crate) fn or_doors(self, doors: &[Door]) -> Option<(Pos, Pos)> {
        let Some(given) = self.start.or(self.goal) else {
            return (doors.len() == 2).then(|| (doors[0].middle, doors[1].middle));
        };
        let mut doors = doors.to_vec();
        doors.sort_by_key(|door| door.middle.manhattan(given));
        let other = match doors[..] {
            [only] if only.middle.manhattan(given) > only.width => only,
            [own, other] if own.middle.manhattan(given) <= 2 * own.width + 1 => other,
            _ => return None,
        };
        Some((self.start.unwrap_or(other.middle), self.goal.unwrap_or(other.middle)))
    }
}

/// What was found in place of two ends, for an error.
pub(crate) fn openings_of(wall: Option<&Enclosure>) -> String {
    let Some(wall) = wall else {
        return "no outer wall, and corners that are walls or may be margin".into();
    };
    let places = Vec::from_iter(wall.doors.iter().map(|door| place(door.middle)));
    match places.len() {
        0 => "an outer wall with no opening".into(),
        1 => format!("an outer wall with one opening, at {}", places[0]),
        count @ 2..=5 => format!("a wall with {count} openings, at {}", places.join(" and ")),
        count => format!("a wall with {count} openings"),
    }
}

pub(crate) fn place(pos: Pos) -> String {
    format!("{},{}", pos.row, pos.col)
}
