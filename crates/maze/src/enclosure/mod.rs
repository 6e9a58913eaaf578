//! A maze as it is printed: an outer wall with a way in and a way out, and a margin round it.

mod frame;
mod hull;
mod outline;

use bfs_core::{Adjacency, Cell, Direction, Grid, GridSpace, Pos};

use crate::{Maze, Terrain};
use frame::without_frame;
use hull::offset;
use outline::{outlines, Outline};

/// An outer wall of any shape with two openings, as [`Maze::enclosure`] finds it.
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
    zones: Grid<Zone>,
    openings: [Pos; 2],
    width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Zone {
    /// Reached through an opening.
    Inside,
    Outside,
    /// A wall, or a room with no door.
    Shut,
}

impl Maze {
    /// The enclosure that the walls form, if they form one with two openings. A caption, an arrow
    /// or bars beside it do not matter, nor does a frame round it. It takes time in proportion to
    /// the number of cells.
    pub fn enclosure(&self) -> Option<Enclosure> {
        if self.terrain.rows().min(self.terrain.cols()) < 3 {
            return None;
        }
        let find = |terrain: &Grid<Terrain>| {
            outlines(terrain).iter().find_map(|outline| Enclosure::within(terrain, outline))
        };
        match without_frame(&self.terrain) {
            // Bars on one side or on three may be the maze's own wall, beside a straight corridor.
            Some((inner, 1 | 3)) => find(&inner).or_else(|| find(&self.terrain)),
            Some((inner, _)) => find(&inner),
            None => find(&self.terrain),
        }
    }
}

impl Enclosure {
    /// The middle of each opening. The one nearer to the top left comes first.
    pub fn openings(&self) -> [Pos; 2] {
        self.openings
    }

    /// The width of the wider opening, in cells.
    pub fn opening_width(&self) -> usize {
        self.width
    }

    /// Whether `pos` is an open cell that is reached from an opening without going outside.
    pub fn contains(&self, pos: Pos) -> bool {
        self.zone(pos) == Zone::Inside
    }

    /// `maze` with walls added, so that no route between its ends goes round the outside. An end
    /// that lies outside keeps its way to the nearer opening. Set the ends before calling this.
    ///
    /// # Panics
    /// If `maze` is not of the size of the one in which this enclosure was found.
    pub fn confine(&self, mut maze: Maze) -> Maze {
        let zones = &self.zones;
        assert_eq!((zones.rows(), zones.cols()), (maze.terrain.rows(), maze.terrain.cols()));
        let around = |cell| {
            Adjacency::Eight.directions().iter().map(move |&way: &Direction| zones.step(cell, way))
        };
        let outside = || zones.cells_where(|&zone| zone == Zone::Outside);
        let ends = [maze.start, maze.goal];
        let fence: Vec<Cell> = if ends.iter().all(|&end| self.zone(end) != Zone::Outside) {
            outside().filter(|&cell| around(cell).any(|next| zones[next] == Zone::Inside)).collect()
        } else {
            // The fence parts the outside midway between the openings. It can stand on either
            // side of that line, and takes a side on which it covers no end.
            let side = |cell| self.nearer_opening(zones.pos(cell));
            let is_on_line = |cell| {
                around(cell).any(|next| zones[next] == Zone::Outside && side(next) != side(cell))
            };
            let covered =
                ends.iter().filter_map(|&end| zones.cell(end)).find(|&end| is_on_line(end));
            let spared = covered.map_or(0, side);
            outside().filter(|&cell| side(cell) != spared && is_on_line(cell)).collect()
        };
        for cell in fence.into_iter().filter(|&cell| !ends.contains(&zones.pos(cell))) {
            maze.terrain[cell] = Terrain::Wall;
        }
        maze
    }

    /// Which of the two [`Enclosure::openings`] is nearer to `pos` as the crow flies: 0 or 1.
    pub(crate) fn nearer_opening(&self, pos: Pos) -> usize {
        let [first, second] = self.openings.map(|opening| {
            let (down, right) = offset(pos, opening);
            i128::from(down).pow(2) + i128::from(right).pow(2)
        });
        usize::from(second < first)
    }

    fn zone(&self, pos: Pos) -> Zone {
        self.zones.cell(pos).map_or(Zone::Shut, |cell| self.zones[cell])
    }

    /// The enclosure, if what lies within `outline` is a maze and not just some obstacles.
    fn within(terrain: &Grid<Terrain>, Outline { hull, openings }: &Outline) -> Option<Self> {
        let is_wall = |cell: &Terrain| *cell == Terrain::Wall;
        let mut floor = terrain.filled(false);
        let (mut floor_area, mut hull_area) = (0, 0);
        for (row, span) in hull.spans.iter().enumerate() {
            for col in span.clone() {
                floor.row_mut(row)[col] = !is_wall(&terrain.row(row)[col]);
                floor_area += usize::from(floor.row(row)[col]);
            }
            hull_area += span.len();
        }
        // A caption may lie outside, but most of the walls must not.
        if (hull_area - floor_area) * 2 < terrain.cells_where(is_wall).count() {
            return None;
        }
        openings.iter().flat_map(|opening| &opening.posts).for_each(|&post| floor[post] = false);

        let mut zones = terrain.filled(Zone::Shut);
        let mut areas = [0; 2];
        let middles = openings.iter().filter_map(|opening| terrain.cell(opening.middle));
        flood(floor.space(Adjacency::Four, |&is_floor| is_floor), middles, |cell, part| {
            zones[cell] = Zone::Inside;
            areas[part] += 1;
        });
        let width = openings[0].width.max(openings[1].width);
        let (area, side) = (areas[0] + areas[1], hull.rim.len() / 4);
        // With no route there are two parts, and each must be more than a dent in the wall.
        let is_dent = |part: usize| areas[part] <= 2 * openings[part].width.pow(2);
        let rows = hull.spans.iter().filter(|span| span.start < span.end).count();
        let longest = hull.spans.iter().map(|span| span.len()).fold(rows.max(side), usize::max);
        let is_mere_passage = area * 2 < width * longest * 3;
        if area * 2 < floor_area || is_mere_passage || (areas[1] > 0 && (is_dent(0) || is_dent(1)))
        {
            return None;
        }

        let mut rest = terrain.map(|cell| !is_wall(cell));
        zones.cells_where(|&zone| zone == Zone::Inside).for_each(|cell| rest[cell] = false);
        let beyond =
            rest.cells_where(|&is_open| is_open).filter(|&cell| !hull.contains(terrain.pos(cell)));
        let space = rest.space(Adjacency::Four, |&is_open| is_open);
        flood(space, beyond, |cell, _| zones[cell] = Zone::Outside);
        Some(Self { zones, openings: [openings[0].middle, openings[1].middle], width })
    }
}

/// Visits every cell that the `seeds` lead to, with the number of its region, counted from 0.
pub(crate) fn flood(
    space: GridSpace,
    seeds: impl IntoIterator<Item = Cell>,
    mut visit: impl FnMut(Cell, usize),
) {
    let regions = space.search().components(seeds, |&cell, region| visit(cell, region));
    regions.expect("the search has no limit");
}
