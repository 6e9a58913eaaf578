//! A picture as a maze: which of its ink is wall, and where its ends are.

mod colors;

use std::cmp::Reverse;

use bfs_cli::{counted, Failure, Pictures, Scan, Source};
use bfs_core::{Adjacency, Grid, Pos};
use itertools::{iproduct, Itertools};

use crate::parse::enclosure::{flood, Door};
use crate::parse::ends::{openings_of, place, Ends};
use crate::Terrain::{self, Open, Wall};
use crate::{Enclosure, Maze, Neighbors, Route};

/// How many pixels the pale edge of a wall may push a route aside.
const LEEWAY: isize = 3;

/// The maze in `picture`. It is read twice, with and without the faint pixels, and must be the
/// same maze both times. `inverted` are the flags for light walls, unless those were asked for.
pub(super) fn maze(
    picture: &Scan,
    inverted: Option<Pictures>,
    given: Ends,
    source: &Source,
) -> Result<Maze, Failure> {
    let tints = picture.tints();
    let usual = Reading::of(picture, &tints, picture.usual, given);
    if picture.loose != picture.usual {
        let loose = Reading::of(picture, &tints, picture.loose, given);
        if !usual.holds_in(&loose) {
            return Err(Failure::new(format!(
                "the answer depends on whether the faint pixels are walls, as thin lines in a \
                 scaled picture are; if they are, {} finds {}; if not, {} finds {}",
                picture.flag(picture.loose),
                loose.outcome(),
                picture.flag(picture.usual),
                usual.outcome()
            )));
        }
    }
    let Reading { maze, ends } = usual;
    let how = ends.map_err(|found| {
        let or_invert = inverted.map_or("", |_| ", or --invert if the walls are the light pixels");
        Failure::new(format!(
            "expected two colored dots or two openings for the ends, found {found}; give --from \
             and --to as ROW,COL{or_invert}"
        ))
    })?;
    if given.both().is_some() {
        return Ok(maze);
    }
    let (start, goal) = (place(maze.start), place(maze.goal));
    let inverted = inverted.filter(|_| maze.solve(Neighbors::Four).is_none());
    if let Some(negative) = inverted.and_then(|flags| flags.open(source).ok()?) {
        let other = Reading::of(&negative, &negative.tints(), negative.usual, given);
        if other.ends.is_ok() && other.maze.solve(Neighbors::Four).is_some() {
            return Err(Failure::new(format!(
                "the answer depends on which pixels are walls; if the light ones, --invert finds \
                 {}; if the dark ones, --from {start} --to {goal} finds no route",
                other.outcome()
            )));
        }
    }
    // An opening is a gap through which the margin shows, so it has the margin's color.
    let [opening, margin] = [tints[maze.start], tints[Pos::new(0, 0)]];
    let is_painted = opening.iter().zip(margin).any(|(&own, other)| own.abs_diff(other) > 64);
    if how == OPENINGS && is_painted && inverted.is_some() {
        return Err(Failure::new(format!(
            "the answer depends on which color is the walls; if the light one, give --invert with \
             --from and --to; if the dark one, --from {start} --to {goal} finds no route"
        )));
    }
    source.note(format_args!("the route goes from {start} to {goal}, by the picture's {how}"));
    Ok(maze)
}

/// What a picture shows at one threshold.
struct Reading {
    maze: Maze,
    /// What gave the ends, or else what was found in their place.
    ends: Result<&'static str, String>,
}

impl Reading {
    fn of(picture: &Scan, tints: &Grid<[i16; 2]>, limit: u16, given: Ends) -> Self {
        let ink = colors::ink(picture, tints, limit);
        let mut blots = colors::blots(picture, tints, &ink);
        blots.sort_by_key(|blot| Reverse(blot.greenness / 64));
        let mut terrain = ink.map(|&is_ink| if is_ink { Wall } else { Open }).with_border(Wall);
        let mut bare = terrain.clone();
        blots
            .iter()
            .flat_map(|blot| blot.cells.iter().chain(&blot.fringe))
            .for_each(|&cell| bare[cell] = Open);
        let wall = Enclosure::in_picture(&bare);
        let doors = wall.as_ref().map_or(&[][..], |wall| &wall.doors);

        // Dots beside a maze with two openings are arrows or letters that point at those.
        let is_within =
            |dot: &Door| doors.len() != 2 || wall.iter().all(|wall| wall.contains(dot.middle));
        let dots =
            blots.iter().filter_map(|blot| blot.as_dot(picture)).filter(is_within).collect_vec();
        let widest = dots.iter().map(|dot| dot.width).max().unwrap_or(0);
        let mut dots = dots.into_iter().filter(|dot| 3 * dot.width > widest).collect_vec();

        // A blot is no wall if it is a mark, lies on an end or in an opening, or touches no wall.
        let given_ends =
            given.start.into_iter().chain(given.goal).map(|middle| Door { middle, width: 0 });
        let marks = dots.iter().filter(|_| dots.len() <= 2);
        let mut is_end = ink.filled(false);
        for cell in given_ends
            .chain(doors.iter().chain(marks).copied())
            .filter_map(|end| ink.cell(end.middle))
        {
            is_end[cell] = true;
        }
        for blot in &blots {
            let cells = || blot.cells.iter().chain(&blot.fringe).copied();
            let is_mark =
                dots.len() <= 2 && blot.as_dot(picture).is_some_and(|dot| is_end[dot.middle]);
            let touches = || {
                iproduct!(cells(), Adjacency::Eight.directions())
                    .any(|(cell, &way)| bare[bare.step(cell, way)] == Wall)
            };
            if is_mark || cells().any(|cell| is_end[cell]) || (wall.is_some() && !touches()) {
                cells().for_each(|cell| terrain[cell] = Open);
            }
        }

        let wall = if wall.is_none() && !blots.is_empty() {
            Enclosure::in_picture(&terrain)
        } else {
            wall
        };
        let doors = wall.as_ref().map_or(&[][..], |wall| &wall.doors);
        if dots.len() == 1 && doors.len() == 1 {
            dots.insert(0, doors[0]);
        }
        let maze = Maze::new(terrain);
        // In a picture that is mostly dark, the light lines are more likely walls than floor.
        let is_mostly_dark =
            3 * ink.cells_where(|&is_ink| is_ink).count() > 2 * ink.rows() * ink.cols();
        let is_at_a_door = |dot: &Door| {
            doors.iter().any(|door| door.middle.manhattan(dot.middle) <= 2 * door.width)
        };
        let named = |how| move |ends| (ends, how);
        let found = (given.both().map(named("flags")))
            .or_else(|| given.or_doors(&dots).filter(|_| dots.len() == 2).map(named("marks")))
            .or_else(|| {
                given
                    .or_corners(&maze, wall.as_ref())
                    .filter(|_| !is_mostly_dark)
                    .map(named(CORNERS))
            })
            .or_else(|| {
                given.or_doors(doors).filter(|_| dots.iter().all(is_at_a_door)).map(named(OPENINGS))
            });
        let Some(((start, goal), how)) = found else {
            let dots = if dots.is_empty() {
                String::new()
            } else {
                format!("{} and ", counted(dots.len(), "dot"))
            };
            return Self { maze, ends: Err(dots + &openings_of(wall.as_ref())) };
        };
        let maze = maze.between(start, goal);
        match wall.filter(|_| how != CORNERS) {
            Some(wall) => Self { maze: wall.confine(maze), ends: Ok(how) },
            None => Self { maze, ends: Ok(how) },
        }
    }

    /// Whether `other`, which has more walls, has the same ends and lets the same route through.
    fn holds_in(&self, other: &Self) -> bool {
        let is_near = |one: Pos, other: Pos| one.manhattan(other) <= 2 * LEEWAY as usize;
        let has_same_ends =
            is_near(self.maze.start, other.maze.start) && is_near(self.maze.goal, other.maze.goal);
        match (&self.ends, &other.ends) {
            (Err(_), ends) => ends.is_err(),
            (Ok(CORNERS), Err(_)) => false,
            (Ok(_), Ok(_)) if !has_same_ends => false,
            _ => self
                .maze
                .solve(Neighbors::Four)
                .is_none_or(|route| can_follow(&route, &other.maze.terrain)),
        }
    }

    fn outcome(&self) -> String {
        match (&self.ends, self.maze.solve(Neighbors::Four)) {
            (Err(found), _) => found.clone(),
            (Ok(_), None) => "no route".into(),
            (Ok(_), Some(route)) => format!("a route of {}", counted(route.moves().len(), "step")),
        }
    }
}

const CORNERS: &str = "corners";
const OPENINGS: &str = "openings";

/// Whether a walker in `terrain` can keep close to `route` from its one end to its other.
fn can_follow(route: &Route, terrain: &Grid<Terrain>) -> bool {
    let near = |pos: Pos| {
        let cells = iproduct!(-LEEWAY..=LEEWAY, -LEEWAY..=LEEWAY);
        cells
            .filter_map(move |(down, right)| terrain.cell(pos.offset(down, right)?))
            .filter(|&cell| terrain[cell] != Wall)
    };
    let mut lane = terrain.filled(false);
    route.positions().flat_map(near).for_each(|cell| lane[cell] = true);
    // Any cell will do at an end that a wall has covered. Otherwise it has to be the end itself.
    let at = |end: Pos| match terrain.cell(end).filter(|&cell| lane[cell]) {
        Some(cell) => vec![cell],
        None => near(end).collect(),
    };
    let [starts, goals] =
        [route.positions().next(), route.positions().last()].map(|end| end.map_or(Vec::new(), at));
    let mut arrives = false;
    flood(
        &lane,
        Adjacency::Four,
        |&is_open| is_open,
        starts,
        |cell, _| arrives |= goals.contains(&cell),
    );
    arrives
}
