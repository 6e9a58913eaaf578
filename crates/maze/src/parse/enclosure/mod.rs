//! A maze as it is printed: an outer wall with openings, and a margin round it.
//!
//! Stretch a rubber band round the walls. Wherever it spans a gap that leads somewhere, there is an
//! opening. This holds for a maze of any shape.

mod hull;

use std::collections::VecDeque;
use std::iter::successors;

use bfs_core::{Adjacency, Cell, Direction, Grid, Pos};

use super::pieces::{pieces, Extent, Piece};
use crate::Maze;
use crate::Terrain::{self, Wall};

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
    pub(crate) inside: Grid<bool>,
    /// The one nearest to the top left comes first.
    pub(crate) doors: Vec<Door>,
    /// Whether the outer wall is too long and too nearly whole to have come about by chance.
    pub(crate) is_clear: bool,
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
        Enclosure::in_picture(&self.terrain, &walls(&self.terrain))
            .filter(|enclosure| enclosure.doors.len() == 2)
    }
}

/// The pieces of wall in `terrain`.
pub(crate) fn walls(terrain: &Grid<Terrain>) -> Vec<Piece> {
    pieces(&terrain.map(|&cell| cell == Wall).with_border(false), Adjacency::Eight)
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
        let inside = &self.inside;
        assert_eq!((inside.rows(), inside.cols()), (maze.terrain.rows(), maze.terrain.cols()));
        // A search from all the openings at once gives each cell outside to the nearest of them.
        let mut owners: Grid<Option<u32>> = inside.filled(None);
        let middles = self.doors.iter().filter_map(|door| inside.cell(door.middle));
        let mut queue = VecDeque::from_iter(middles.zip(0..));
        while let Some((cell, owner)) = queue.pop_front() {
            for next in Direction::FOUR.map(|way| inside.step(cell, way)) {
                if maze.terrain[next] != Wall && !inside[next] && owners[next].is_none() {
                    owners[next] = Some(owner);
                    queue.push_back((next, owner));
                }
            }
        }
        // A fence stands where two owners meet.
        for cell in owners.cells_where(Option::is_some) {
            let is_other = |&way: &Direction| owners[inside.step(cell, way)] > owners[cell];
            let is_end = |pos| pos == maze.start || pos == maze.goal || maze.is_other_goal(pos);
            if Adjacency::Eight.directions().iter().any(is_other) && !is_end(inside.pos(cell)) {
                maze.terrain[cell] = Wall;
            }
        }
        maze
    }

    /// The enclosure of a drawing whose walls are exact, and whose outermost wall is the maze's.
    pub(crate) fn in_text(terrain: &Grid<Terrain>) -> Option<Self> {
        // A large field of obstacles is ruled out by its first row.
        let gaps = terrain.row(0).windows(2).filter(|two| two[0] != two[1]).count() / 2;
        (gaps < 16).then(|| Self::round(terrain, &Vec::from_iter(&walls(terrain)), 0))?
    }

    /// The enclosure of `walls` that may be rough, and have a frame round them or bars beside them.
    /// Those have a short outline, and reach past a large piece at both ends.
    pub(crate) fn in_picture(terrain: &Grid<Terrain>, walls: &[Piece]) -> Option<Self> {
        let slack = 3 + (terrain.rows() + terrain.cols()) / 500;
        let outer = Self::round(terrain, &Vec::from_iter(walls), slack);
        if outer.as_ref().is_some_and(|outer| outer.is_clear && !outer.doors.is_empty()) {
            return outer;
        }
        let most = walls.iter().map(|piece| piece.extent.size()).max()?;
        let large = Vec::from_iter(walls.iter().filter(|piece| 4 * piece.extent.size() > most));
        let passes = |Extent { first, last }, other: Extent| {
            (first.row < other.first.row && other.last.row < last.row)
                || (first.col < other.first.col && other.last.col < last.col)
        };
        let is_frame = |piece: &Piece| {
            piece.edges <= 5 * piece.extent.size()
                && large.iter().any(|other| passes(piece.extent, other.extent))
        };
        // Half of a sparse maze may look like a frame too, so first only the largest is left out.
        let inner = [most, 0].into_iter().find_map(|least| {
            let is_kept = |piece: &&Piece| piece.extent.size() < least || !is_frame(piece);
            let rest = Vec::from_iter(walls.iter().filter(is_kept));
            let inner = (rest.len() < walls.len()).then(|| Self::round(terrain, &rest, slack))?;
            inner.filter(|inner| inner.is_clear && inner.doors.len() > 1)
        });
        inner.or(outer)
    }

    /// The enclosure of these `walls`, unless they are just some obstacles. A rough or curved wall
    /// may hold the band off by `slack` cells. Without any, every gap is an opening.
    fn round(terrain: &Grid<Terrain>, walls: &[&Piece], slack: usize) -> Option<Self> {
        let walls = without_captions(terrain, walls)?;
        let hull = hull::hull(&walls);
        let (mut inside, mut gaps, mut rim) = (hull.clone(), hull.filled(false), Vec::new());
        let mut area = 0;
        for cell in hull.cells_where(|&is| is) {
            (inside[cell], area) = (terrain[cell] != Wall, area + 1);
            if Direction::FOUR.iter().any(|&way| !hull[hull.step(cell, way)]) {
                gaps[cell] = !walls[cell];
                rim.push(cell);
            }
        }
        let open = |gaps: &Grid<bool>| rim.iter().filter(|&&cell| gaps[cell]).count();
        let is_rough = slack > 0 && rim.len() > 100 && 10 * open(&gaps) > rim.len();
        for way in Direction::FOUR.into_iter().filter(|_| is_rough) {
            for &cell in rim.iter().filter(|&&cell| !hull[hull.step(cell, way.opposite())]) {
                let next = |&cell: &Cell| Some(hull.step(cell, way)).filter(|&next| hull[next]);
                let ray = || successors(Some(cell), next).take(slack + 1);
                if let Some(depth) = ray().position(|cell| walls[cell]) {
                    gaps[cell] = false;
                    ray().take(depth).for_each(|sliver| inside[sliver] = false);
                }
            }
        }
        let (open, length) = (open(&gaps), rim.len());
        if 4 * open > length {
            return None;
        }

        // In a rectangle, two gaps that touch only across a corner are two openings.
        let is_box = terrain.pos(rim[0]).manhattan(terrain.pos(rim[length - 1])) * 2 == length;
        let gaps = pieces(&gaps, if is_box { Adjacency::Four } else { Adjacency::Eight });
        let mut door_at = hull.filled(None);
        for Piece { cells, .. } in &gaps {
            let mut open = Vec::from_iter(cells.iter().copied().filter(|&cell| inside[cell]));
            open.sort_by_key(|&cell| (hull.pos(cell).manhattan(Pos::new(0, 0)), cell));
            open.get(open.len() / 2)
                .into_iter()
                .for_each(|&at| door_at[at] = Some(cells.len() as u32));
        }
        let (mut doors, mut floor, mut reached) = (Vec::new(), 0, 0);
        for Piece { cells, .. } in pieces(&inside, Adjacency::Four) {
            let door = |&cell: &Cell| {
                Some(Door { middle: hull.pos(cell), width: door_at[cell]? as usize })
            };
            let own = Vec::from_iter(cells.iter().filter_map(door));
            // A gap with hardly any room behind it, and no other gap, is only a dent in the wall.
            if matches!(own[..], [only] if slack > 0 && cells.len() <= 2 * only.width * only.width)
            {
                cells.into_iter().for_each(|cell| inside[cell] = false);
                continue;
            }
            floor += cells.len();
            reached += if own.is_empty() { 0 } else { cells.len() };
            doors.extend(own);
        }
        doors.sort_by_key(|door| (door.middle.row + door.middle.col, door.middle.row));
        // Gaps that lead into little of the floor are those between the maze and something else.
        if slack > 0 && 4 * reached < floor {
            doors.clear();
        }
        let is_clear = length >= 16 && 8 * open <= length;
        let is_noise = is_rough && doors.len() > 8;
        (8 * floor > area && !is_noise).then_some(Self { inside, doors, is_clear })
    }
}

/// The large ones of these `walls` and whatever lies among those, if that is the most of them.
fn without_captions(terrain: &Grid<Terrain>, walls: &[&Piece]) -> Option<Grid<bool>> {
    let largest = walls.iter().max_by_key(|piece| piece.extent.size())?.extent;
    // A thin piece, such as an underlined caption, must be a whole side.
    let is_long = |along, across, most| 10 * along > most * if 8 * across < along { 9 } else { 5 };
    let (mut whole, (height, width)) = (largest, largest.sides());
    for Piece { extent, .. } in walls {
        let (rows, cols) = extent.sides();
        if is_long(rows, cols, height) || is_long(cols, rows, width) {
            whole.add(extent.first);
            whole.add(extent.last);
        }
    }
    let (mut own, mut lead) = (terrain.filled(false), 0);
    for Piece { cells, extent, .. } in walls {
        let belongs = (whole.contains(extent.first) && whole.contains(extent.last))
            || (whole.contains(extent.middle()) && 8 * extent.size() > largest.size());
        cells.iter().for_each(|&cell| own[cell] = belongs);
        lead += if belongs { cells.len() as i64 } else { -(cells.len() as i64) };
    }
    (lead > 0).then_some(own)
}
