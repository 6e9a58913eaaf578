//! A maze as it is printed: an outer wall with openings, and a margin round it.
//!
//! Stretch a rubber band round the walls. Wherever it spans a gap that leads somewhere, there is an
//! opening. This holds for a maze of any shape.

mod hull;
mod pieces;

use std::collections::VecDeque;

use bfs_core::{Adjacency, Cell, Direction, Grid, Pos};

use crate::Maze;
use crate::Terrain::{self, Wall};
use hull::{Hull, RimCell};
use pieces::Piece;
pub(crate) use pieces::{flood, Extent};

/// An outer wall of any shape, as [`Maze::enclosure`] finds it.
///
/// ```
/// use maze::{bfs_core::Pos, Maze, Neighbors};
///
/// let maze = Maze::from_rows([
///     ".........",
///     ".#.#####.",
///     ".#.....#.",
///     ".#####.#.",
///     ".#.....#.",
///     ".#.#####.",
///     ".........",
/// ])?;
/// let enclosure = maze.enclosure().unwrap();
/// let [start, goal] = enclosure.openings();
/// assert_eq!((start, goal), (Pos::new(1, 2), Pos::new(5, 2)));
///
/// let steps = |maze: &Maze| maze.solve(Neighbors::Four).unwrap().positions().count() - 1;
/// let maze = maze.between(start, goal);
/// assert_eq!(steps(&enclosure.confine(maze)), 12);
/// # Ok::<(), maze::bfs_input::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Enclosure {
    /// The open cells within the outer wall.
    inside: Grid<bool>,
    /// The one nearest to the top left comes first.
    pub(crate) doors: Vec<Door>,
    /// The length of the outer wall, its openings included.
    length: usize,
}

/// An opening in the outer wall, or any other place that may be an end of the route.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Door {
    pub(crate) middle: Pos,
    pub(crate) width: usize,
}

impl Maze {
    /// The enclosure that the walls form, if they form one with two openings. A caption, an arrow
    /// or bars beside it do not matter, nor does a frame round it. It takes time in proportion to
    /// the number of cells.
    pub fn enclosure(&self) -> Option<Enclosure> {
        Enclosure::in_picture(&self.terrain).filter(|enclosure| enclosure.doors.len() == 2)
    }
}

impl Enclosure {
    /// The middle of each opening. The one nearer to the top left comes first.
    pub fn openings(&self) -> [Pos; 2] {
        [self.doors[0].middle, self.doors[1].middle]
    }

    /// `maze` with walls added, so that no route between its ends goes round the outside. An end
    /// that lies outside keeps its way to the nearest opening. Set the ends before calling this.
    ///
    /// # Panics
    /// If `maze` is not of the size of the one in which this enclosure was found.
    pub fn confine(&self, mut maze: Maze) -> Maze {
        let (inside, terrain) = (&self.inside, &maze.terrain);
        assert_eq!((inside.rows(), inside.cols()), (terrain.rows(), terrain.cols()));
        let around =
            |cell| Adjacency::Eight.directions().iter().map(move |&way| inside.step(cell, way));

        // A search from all the openings at once gives each cell outside to the nearest of them.
        let mut owners: Grid<Option<u32>> = inside.filled(None);
        let middles = self.doors.iter().filter_map(|door| inside.cell(door.middle));
        let mut queue = VecDeque::from_iter(middles.zip(0..));
        while let Some((cell, owner)) = queue.pop_front() {
            for next in Direction::FOUR.map(|way| inside.step(cell, way)) {
                if terrain[next] != Wall && !inside[next] && owners[next].is_none() {
                    owners[next] = Some(owner);
                    queue.push_back((next, owner));
                }
            }
        }
        let ends = maze.goals().chain([maze.start]).filter_map(|end| inside.cell(end));
        let mut is_end = inside.filled(false);
        let mut are_inside = true;
        for end in ends {
            is_end[end] = true;
            are_inside &= owners[end].is_none();
        }
        // The fence shuts the openings or, if an end needs them, stands midway between them.
        let is_fence = |&cell: &Cell| {
            let is_across = |next| match owners[next] {
                None => are_inside && inside[next],
                other => !are_inside && other != owners[cell],
            };
            !is_end[cell] && around(cell).any(is_across)
        };
        for cell in owners.cells_where(Option::is_some).filter(is_fence) {
            maze.terrain[cell] = Wall;
        }
        maze
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.inside.cell(pos).is_some_and(|cell| self.inside[cell])
    }

    /// Whether the outer wall is too long and too nearly whole to have come about by chance.
    pub(crate) fn is_beyond_doubt(&self) -> bool {
        self.length >= 16 && 8 * self.open() <= self.length
    }

    /// The enclosure of a drawing in which the outermost wall is that of the maze.
    pub(crate) fn in_text(terrain: &Grid<Terrain>) -> Option<Self> {
        Self::round(terrain, &Piece::all(terrain))
    }

    /// The enclosure of a drawing that may have a frame round it, or bars beside it.
    pub(crate) fn in_picture(terrain: &Grid<Terrain>) -> Option<Self> {
        let pieces = Piece::all(terrain);
        Piece::unframed(&pieces, terrain)
            .and_then(|pieces| Self::round(terrain, &pieces))
            .filter(|inner| inner.doors.len() > 1 && 5 * inner.open() <= inner.length)
            .or_else(|| Self::round(terrain, &pieces))
    }

    fn open(&self) -> usize {
        self.doors.iter().map(|door| door.width).sum()
    }

    /// The enclosure of these `pieces`, unless they are just some obstacles.
    fn round(terrain: &Grid<Terrain>, pieces: &[Piece]) -> Option<Self> {
        let own = Piece::of_maze(pieces);
        let area: usize = own.iter().map(|piece| piece.area).sum();
        if 2 * area <= pieces.iter().map(|piece| piece.area).sum() {
            return None;
        }
        let mut walls = terrain.filled(false);
        let seeds = own.iter().map(|piece| piece.seed);
        let bordered = terrain.map(|&cell| cell == Wall).with_border(false);
        flood(&bordered, Adjacency::Eight, |&wall| wall, seeds, |cell, _| walls[cell] = true);
        let hull = Hull::of(&walls);
        let mut floor = terrain.filled(false);
        for cell in terrain.cells_where(|&cell| cell != Wall) {
            floor[cell] = hull.contains(terrain.pos(cell));
        }
        let gaps = gaps(&hull, &walls, &mut floor);

        // A gap with hardly any room behind it, and no other gap, is only a dent in the wall.
        let (mut rooms, mut areas) = (terrain.filled(0_u32), vec![0; gaps.len()]);
        let middles = gaps.iter().filter_map(|gap| terrain.cell(gap.middle));
        flood(
            &floor,
            Adjacency::Four,
            |&open| open,
            middles,
            |cell, room| {
                rooms[cell] = room as u32 + 1;
                areas[room] += 1;
            },
        );
        let room = |gap: &Door| rooms[gap.middle] as usize - 1;
        let mut counts = vec![0; gaps.len()];
        gaps.iter().for_each(|gap| counts[room(gap)] += 1);
        let (mut doors, dents): (Vec<Door>, Vec<Door>) = gaps
            .iter()
            .partition(|gap| counts[room(gap)] > 1 || areas[room(gap)] > 2 * gap.width * gap.width);
        let mut inside = floor.clone();
        let dents = dents.iter().filter_map(|dent| terrain.cell(dent.middle));
        flood(&floor, Adjacency::Four, |&open| open, dents, |cell, _| inside[cell] = false);
        doors.sort_by_key(|door| (door.middle.row + door.middle.col, door.middle.row));

        let (length, open) = (hull.rim.len(), doors.iter().map(|door| door.width).sum::<usize>());
        let room_inside = inside.cells_where(|&open| open).count();
        let has_outside = !hull.contains(Pos::new(0, 0))
            || !hull.contains(Pos::new(terrain.rows() - 1, terrain.cols() - 1));
        let is_mere_passage = has_outside && 16 * room_inside < 3 * open * length;
        // Gaps that lead into little of the floor are those between the maze and something else.
        if 4 * areas.iter().sum::<usize>() < room_inside {
            doors.clear();
        }
        (room_inside > 0 && 3 * open <= length && !is_mere_passage).then_some(Self {
            inside,
            doors,
            length,
        })
    }
}

/// Where the band round the `walls` lies on none. Slivers between the two are taken off the `floor`.
fn gaps(hull: &Hull, walls: &Grid<bool>, floor: &mut Grid<bool>) -> Vec<Door> {
    // A curved or rough wall holds the band off by a few pixels.
    let loose = hull.rim.iter().filter(|cell| !walls[cell.pos]).count();
    let is_rough = hull.rim.len() > 100 && 10 * loose > hull.rim.len();
    let slack = if is_rough { 3 + hull.rim.len() / 1000 } else { 0 };
    let depth = |cell: &RimCell| {
        cell.ray().take(slack + 1).take_while(|&pos| hull.contains(pos)).position(|pos| walls[pos])
    };
    let mut rim = Vec::from_iter(hull.rim.iter().map(|cell| (cell, depth(cell))));
    for (cell, depth) in &rim {
        cell.ray().take(depth.unwrap_or(0)).for_each(|pos| floor[pos] = false);
    }
    let first_closed = rim.iter().position(|(_, depth)| depth.is_some()).unwrap_or(0);
    rim.rotate_left(first_closed);
    let door = |gap: &[(&RimCell, Option<usize>)]| {
        let mut open =
            Vec::from_iter(gap.iter().map(|(cell, _)| cell.pos).filter(|&pos| floor[pos]));
        open.sort_by_key(|pos| (pos.row + pos.col, pos.row));
        Some(Door { middle: *open.get(open.len() / 2)?, width: gap.len() })
    };
    rim.split(|(_, depth)| depth.is_some()).filter_map(door).collect()
}
