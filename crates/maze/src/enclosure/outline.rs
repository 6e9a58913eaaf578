//! Finding the outer wall of a drawn maze, and the two openings in it.
//!
//! Two openings with a route between them cut the outer wall into two pieces. A rubber band round
//! both pieces passes from one to the other exactly twice, and those two gaps are the openings:
//!
//! ```text
//! AAA..BBBBBB
//! A         B
//! AAAAAAA   B
//! A         B
//! AAAAAAA..BB
//! ```
//!
//! This holds for any shape of maze. A caption or an arrow is a piece too, but a band round it has
//! longer gaps. If there is no route, the outer wall is one piece with two deep gaps.

use std::cmp::Reverse;

use bfs_core::{Adjacency, Grid, Pos};

use super::flood;
use super::hull::{widen, Hull, RimCell};
use crate::Terrain;

/// The outer wall is looked for among so many of the largest pieces.
const PIECES: usize = 6;
/// How far within the band a wall may lie and still close it. The second figure is for walls with
/// bumps, which hold the band off.
const SLACKS: [usize; 2] = [0, 3];

/// A guess at the outer wall.
pub(super) struct Outline {
    pub(super) hull: Hull,
    pub(super) openings: [Opening; 2],
}

/// A gap in the band.
pub(super) struct Opening {
    pub(super) middle: Pos,
    pub(super) width: usize,
    /// The cells between the band and the wall, at both sides of the gap.
    pub(super) posts: Vec<Pos>,
    length: usize,
    depth: usize,
}

/// What is met by going straight in from a cell of the band.
#[derive(Clone, Copy)]
struct Sight {
    from: RimCell,
    depth: usize,
    /// The number of the piece, or 0 for a small one or none.
    piece: u8,
    /// Whether the piece is too large to be an arrow or a dot.
    is_large: bool,
}

/// The guesses, the likeliest first. There are only a few, whatever the size of the maze.
pub(super) fn outlines(terrain: &Grid<Terrain>) -> Vec<Outline> {
    let (numbers, edges) = largest_pieces(terrain);
    let count = edges.len() as u8;
    let large = edges.iter().filter(|edge| extent(edge) * 4 > extent(&edges[0])).count() as u8;
    let pairs = (1..=count).flat_map(|one| (one + 1..=count).map(move |other| [one, other]));
    let mut outlines = Vec::new();
    for pieces in pairs.chain((count > 0).then_some([1, 1])) {
        let points = pieces.iter().flat_map(|&piece| &edges[usize::from(piece) - 1]);
        let hull = Hull::of(points.copied().collect(), terrain.rows());
        let look = |&from: &RimCell| {
            let mut ray = from.ray().take_while(|&pos| hull.contains(pos)).enumerate();
            let wall = ray.find(|&(_, pos)| terrain[pos] == Terrain::Wall);
            let (depth, piece) =
                wall.map_or((hull.rim.len(), 0), |(depth, pos)| (depth, numbers[pos]));
            Sight { from, depth, piece, is_large: (1..=large).contains(&piece) }
        };
        let sights: Vec<Sight> = hull.rim.iter().map(look).collect();
        let found =
            SLACKS.iter().find_map(|&slack| Some((slack, openings(&sights, pieces, slack)?)));
        if let Some((slack, openings)) = found {
            // With three openings, the band cuts the third piece of the outer wall, or leaves it out.
            let others = (1..=large).filter(|piece| !pieces.contains(piece));
            let mut others = others.map(|piece| &edges[usize::from(piece) - 1]);
            let is_left_out = |edge: &[Pos]| {
                openings.iter().filter(|gap| extent(edge) <= 3 * gap.length).any(|gap| {
                    let mut beyond = edge.iter().filter(|&&pos| !hull.contains(pos));
                    beyond.any(|pos| pos.manhattan(gap.middle) <= gap.length)
                })
            };
            let is_cut = |edge: &[Pos]| {
                edge.iter().any(|&pos| hull.contains(pos))
                    && !edge.iter().all(|&pos| hull.contains(pos))
            };
            if others.any(|edge| is_cut(edge) || is_left_out(edge)) {
                continue;
            }
            let share = (openings[0].length + openings[1].length) * 10_000 / hull.rim.len();
            outlines.push(((pieces[0] == pieces[1], share, slack), Outline { hull, openings }));
        }
    }
    outlines.sort_by_key(|&(rank, _)| rank);
    outlines.into_iter().map(|(_, outline)| outline).collect()
}

/// The pieces of wall that reach farthest, numbered from 1: each cell's number, and each piece's
/// first and last cell in every row, which are all that its hull depends on.
fn largest_pieces(terrain: &Grid<Terrain>) -> (Grid<u8>, Vec<Vec<Pos>>) {
    let is_wall = |cell: &Terrain| *cell == Terrain::Wall;
    let walls = terrain.space(Adjacency::Eight, is_wall);
    let mut pieces = Vec::new();
    flood(walls.clone(), terrain.cells_where(is_wall), |cell, piece| {
        if piece == pieces.len() {
            pieces.push((cell, 0..0, 0..0));
        }
        widen(&mut pieces[piece].1, terrain.pos(cell).row);
        widen(&mut pieces[piece].2, terrain.pos(cell).col);
    });
    if pieces.len() > PIECES {
        pieces.select_nth_unstable_by_key(PIECES, |(cell, rows, cols)| {
            (Reverse(rows.len() + cols.len()), *cell)
        });
        pieces.truncate(PIECES);
    }
    pieces.sort_by_key(|(cell, rows, cols)| (Reverse(rows.len() + cols.len()), *cell));

    let mut numbers = terrain.filled(0);
    let mut spans: Vec<_> = pieces.iter().map(|(_, rows, _)| vec![0..0; rows.len()]).collect();
    flood(walls, pieces.iter().map(|piece| piece.0), |cell, piece| {
        let pos = terrain.pos(cell);
        numbers[cell] = piece as u8 + 1;
        widen(&mut spans[piece][pos.row - pieces[piece].1.start], pos.col);
    });
    let edges = pieces.into_iter().zip(spans).map(|((_, rows, _), spans)| {
        let ends = |(row, span): (usize, std::ops::Range<usize>)| {
            [Pos::new(row, span.start), Pos::new(row, span.end - 1)]
        };
        rows.zip(spans).flat_map(ends).collect()
    });
    (numbers, edges.collect())
}

/// The height plus the width of a piece with this `edge`.
fn extent(edge: &[Pos]) -> usize {
    let mut cols = 0..0;
    edge.iter().for_each(|pos| widen(&mut cols, pos.col));
    edge.len() / 2 + cols.len()
}

/// The two openings in a band round `pieces`, if it has just two.
fn openings(sights: &[Sight], pieces: [u8; 2], slack: usize) -> Option<[Opening; 2]> {
    let is_closed = |sight: &Sight| sight.depth <= slack && pieces.contains(&sight.piece);
    let first = sights.iter().position(is_closed)?;
    let round = [&sights[first..], &sights[..=first]].concat();
    let closed: Vec<usize> = (0..round.len()).filter(|&at| is_closed(&round[at])).collect();
    let gaps = closed.windows(2).map(|ends| &round[ends[0]..=ends[1]]);
    let mut openings: Vec<Opening> = if pieces[0] == pieces[1] {
        let mut all: Vec<Opening> = gaps.filter_map(|gap| opening(gap, slack)).collect();
        all.sort_by_key(|opening| Reverse(opening.depth));
        all.truncate(2);
        all
    } else {
        let crossings = gaps.filter(|gap| gap[0].piece != gap[gap.len() - 1].piece);
        crossings.map(|gap| opening(gap, slack)).collect::<Option<_>>()?
    };
    openings.sort_by_key(|opening| (opening.middle.row + opening.middle.col, opening.middle.row));
    // Whatever is open for more than a sixth of the way round is no wall with a door in it.
    if openings.len() != 2 || openings.iter().any(|opening| opening.width * 6 > sights.len()) {
        return None;
    }
    Some([openings.remove(0), openings.remove(0)])
}

/// The opening in a `gap` of the band. The gap's first and last cells are closed.
fn opening(gap: &[Sight], slack: usize) -> Option<Opening> {
    let between = &gap[1..gap.len() - 1];
    // An arrow may poke through an opening. Anything more is a wall between two openings.
    let is_blocked = |sight: &Sight| sight.depth <= slack;
    let obstacles = between.windows(2).filter(|two| !is_blocked(&two[0]) && is_blocked(&two[1]));
    let mut blocked = between.iter().filter(|sight| is_blocked(sight));
    if obstacles.count() > 1
        || blocked.clone().count() * 2 > between.len()
        || blocked.any(|sight| sight.is_large)
    {
        return None;
    }
    // Where the wall curves or zigzags the gap is wider than the opening, which is its deep part.
    let depth = between.iter().map(|sight| sight.depth).max()?;
    let deep: Vec<&Sight> = between.iter().filter(|sight| sight.depth * 2 > depth).collect();
    let sides = [gap[0], gap[gap.len() - 1]];
    Some(Opening {
        middle: deep.get(deep.len() / 2)?.from.pos,
        width: deep.len(),
        posts: sides.iter().flat_map(|side| side.from.ray().take(side.depth)).collect(),
        length: between.len(),
        depth,
    })
}
