//! What a picture shows at one threshold: which of its ink is wall, and where its ends are.

use bfs_cli::{counted, Scan};
use bfs_core::{Adjacency, Cell, Grid, Pos};
use itertools::{iproduct, Itertools};

use super::colors;
use crate::parse::enclosure::{walls, Door};
use crate::parse::ends::{openings_of, place, Ends};
use crate::parse::pieces::{Extent, Piece};
use crate::Terrain::{Open, Wall};
use crate::{Enclosure, Maze};

pub(super) const FLAGS: &str = "flags";
pub(super) const MARKS: &str = "marks";
pub(super) const OPENINGS: &str = "openings";

pub(super) struct Reading {
    pub(super) maze: Maze,
    /// What gave the ends, or else what was found in their place.
    pub(super) ends: Result<&'static str, String>,
    pub(super) has_wall: bool,
}

impl Reading {
    pub(super) fn of(picture: &Scan, limit: u16, given: Ends) -> Self {
        let ink = colors::ink(picture, limit);
        let blots = colors::blots(picture, &ink, limit);
        let mut maze = Maze::new(ink.map(|&is_ink| if is_ink { Wall } else { Open }));
        let mut bare = maze.terrain.clone();
        blots.iter().flat_map(|blot| &blot.cells).for_each(|&cell| bare[cell] = Open);
        let walls = walls(&bare);
        let wall = Enclosure::in_picture(&bare, &walls);
        let doors = wall.as_ref().map_or(&[][..], |wall| &wall.doors);

        let is_inside = |cell: Cell| wall.iter().any(|wall| wall.inside[cell]);
        // Dots beside a maze with two openings are arrows or letters that point at those.
        let is_mark = |dot: &Door| doors.len() != 2 || ink.cell(dot.middle).is_some_and(is_inside);
        let mut dots = blots.iter().filter_map(|it| as_dot(it, &ink)).filter(is_mark).collect_vec();
        let widest = dots.iter().map(|dot| dot.width).max().unwrap_or(0);
        dots.retain(|dot| 3 * dot.width > widest);
        let mut spots = spots(&walls, &ink);
        spots.retain(|spot| around(&ink, spot).any(is_inside));

        // A blot is no wall if it is a mark, lies on an end or in an opening, or touches no wall.
        let marks = doors.iter().chain(dots.iter().filter(|_| dots.len() <= 2));
        let ends = marks.map(|end| end.middle).chain(given.start).chain(given.goal).collect_vec();
        let edges: usize = walls.iter().map(|piece| piece.edges).sum();
        for blot in blots.iter().chain(spots.iter().copied()) {
            let is_end = as_dot(blot, &ink).is_some_and(|dot| ends.contains(&dot.middle))
                || blot.cells.iter().any(|&cell| ends.contains(&ink.pos(cell)));
            let is_slight = wall.is_some() && (!doors.is_empty() || 4 * blot.edges < edges);
            let mut wipe = |it: &Piece| it.cells.iter().for_each(|&cell| maze.terrain[cell] = Open);
            if is_end || (is_slight && around(&ink, blot).all(|cell| bare[cell] != Wall)) {
                wipe(blot);
            }
            // Nor is what a JPEG leaves of a mark.
            let is_left =
                |it: &&Piece| it.extent.corners().iter().all(|&at| is_near(blot.extent, at));
            walls.iter().take_while(|_| is_end && picture.is_noisy).filter(is_left).for_each(wipe);
        }

        let is_at = |dot: &Door, door: &Door| door.middle.manhattan(dot.middle) <= door.width;
        let is_unmarked = !(1..=2).contains(&spots.len())
            && dots.iter().all(|dot| doors.iter().any(|door| is_at(dot, door)));
        let has_two = dots.len() == 2 && (widest > 3 || !picture.is_noisy);
        let corners = || given.or_corners(&maze, wall.as_ref()).filter(|_| is_field(&walls, &ink));
        let found = (given.both().zip(Some(FLAGS)))
            .or_else(|| given.or_doors(&dots).filter(|_| has_two).zip(Some(MARKS)))
            .or_else(|| corners().zip(Some("corners")))
            .or_else(|| given.or_doors(doors).filter(|_| is_unmarked).zip(Some(OPENINGS)));
        if let Some(((start, goal), how)) = found {
            maze = maze.between(start, goal);
            if let Some(wall) = wall.as_ref().filter(|_| how != "corners") {
                maze = wall.confine(maze);
            }
        }
        let mut seen = listed(dots.iter().map(|dot| dot.middle), "colored dot");
        if !spots.is_empty() {
            let spots = listed(spots.iter().map(|spot| spot.extent.middle()), "dot");
            seen += &format!(", {spots} that may be wall,");
        }
        let ends = found.unzip().1.ok_or(format!("{seen} and {}", openings_of(wall.as_ref())));
        Self { maze, ends, has_wall: wall.is_some_and(|wall| wall.is_clear) }
    }
}

/// How many of `what` there are, and where if they are few.
fn listed(places: impl Iterator<Item = Pos>, what: &str) -> String {
    let places = places.map(place).collect_vec();
    match places.len() {
        count @ 1..=2 => format!("{} (at {})", counted(count, what), places.join(" and ")),
        count => counted(count, what),
    }
}

/// Whether `pos` is inside `extent`, or up to two steps outside.
fn is_near(extent: Extent, pos: Pos) -> bool {
    let mut grown = extent;
    grown.add(pos);
    grown.size() <= extent.size() + 2
}

/// Where `piece` is, if it is small and about as wide as it is high.
fn as_dot(Piece { extent, .. }: &Piece, ink: &Grid<bool>) -> Option<Door> {
    let ((rows, cols), most) = (extent.sides(), (ink.rows().min(ink.cols()) / 3).max(1));
    let dot = Door { middle: extent.middle(), width: rows.max(cols) };
    (dot.width <= most && 2 * dot.width <= 5 * rows.min(cols)).then_some(dot)
}

/// The solid dots among `walls`, but for square posts that are as thick as the largest wall.
fn spots<'a>(walls: &'a [Piece], ink: &Grid<bool>) -> Vec<&'a Piece> {
    let largest = walls.iter().max_by_key(|piece| piece.cells.len());
    let thickness = largest.map_or(0.0, |it| 2.0 * it.cells.len() as f32 / it.edges as f32);
    Vec::from_iter(walls.iter().filter(|piece| {
        let (rows, cols) = piece.extent.sides();
        let filled = piece.cells.len() as f32 / (rows * cols) as f32;
        let is_post = filled > 0.85 && (rows.min(cols) as f32 / thickness - 1.0).abs() < 0.25;
        let is_solid = filled > 0.65 && piece.edges <= 3 * (rows + cols);
        rows > 3 && is_solid && !is_post && as_dot(piece, ink).is_some()
    }))
}

/// Whether the corners may be ends: not if most is dark, or they lie in the margin round a maze.
fn is_field(walls: &[Piece], ink: &Grid<bool>) -> bool {
    let (rows, cols) = (ink.rows(), ink.cols());
    let winds =
        |it: &Piece| 3 * it.extent.size() > rows + cols && 2 * it.edges > 5 * it.extent.size();
    let sides = ink.iter_rows().flat_map(|row| [&row[0], &row[cols - 1]]);
    let rim = sides.chain(ink.row(0)).chain(ink.row(rows - 1)).filter(|&&is| is).count();
    let is_margin = 5 * rim < rows + cols && walls.iter().any(winds);
    !is_margin && 3 * ink.cells_where(|&is| is).count() <= 2 * rows * cols
}

/// The cells of `piece` and those that touch it, some of them many times.
fn around<'a>(ink: &'a Grid<bool>, piece: &'a Piece) -> impl Iterator<Item = Cell> + 'a {
    iproduct!(&piece.cells, Adjacency::Eight.directions()).map(|(&cell, &way)| ink.step(cell, way))
}
