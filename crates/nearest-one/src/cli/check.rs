//! Distances are unique. A source is right if it is a 1 at the right distance.

use bfs_cli::{Check, Mistake, Reply, Symptom, Verdict};
use bfs_core::{Adjacency, Cell, Pos, Space};

use super::print::Print;
use super::{Maps, NearestOne};
use crate::Matrix;

impl Check for NearestOne {
    const LESSON: &'static str = include_str!("../../README.md");
    const MISTAKES: &'static [Mistake] = &[
        Mistake::new("Finishing one source's", |seen| {
            first_difference(seen).is_some_and(|(given, right)| given > right && right > 0)
        }),
        Mistake::new("A search from every", |seen| seen.is_slow),
        Mistake::new("The longer side", |seen| {
            let greatest = numbers(seen.output).max();
            first_difference(seen)
                .is_some_and(|(given, right)| given < right && Some(given) == greatest)
        }),
        Mistake::new("0 for \"not marked\"", |seen| {
            first_difference(seen).is_some_and(|(_, right)| right == 0)
        }),
    ];

    fn check(&self, matrices: &Vec<Matrix>, best: &Maps, reply: &mut Reply<'_>) -> Verdict {
        let print = self.rules.print;
        reply.punctuate("[,]");
        reply.each_case("case", matrices.iter().zip(best), |reply, (matrix, map)| {
            let mut ruler = (print == Print::Sources).then(|| ruler(matrix));
            for pos in matrix.ones.cells().map(|cell| matrix.ones.pos(cell)) {
                reply.marks(match (print, pos.row, pos.col) {
                    (Print::Array, 0, 0) => "[[",
                    (Print::Array, _, 0) => "],[",
                    (Print::Array, ..) => ",",
                    _ => "",
                })?;
                match (map.as_ref().map(|map| map.at(pos) as usize), &mut ruler) {
                    (None, _) => reply.expect(Reply::cell_name(pos), -1)?,
                    (Some(distance), None) => reply.expect(Reply::cell_name(pos), distance)?,
                    (Some(distance), Some(ruler)) => check_source(reply, pos, distance, ruler)?,
                }
            }
            reply.marks(if print == Print::Array { "]]" } else { "" })
        })
    }
}

/// Reads the entry for `pos`, which must be a source at this `distance` from it.
fn check_source(
    reply: &mut Reply<'_>,
    pos: Pos,
    distance: usize,
    ruler: impl FnOnce(Pos, Pos) -> Option<usize>,
) -> Verdict {
    let cell = Reply::cell_name(pos);
    let row = reply.number(format_args!("the row given for {cell}"))?;
    reply.marks(",")?;
    let col = reply.number(format_args!("the column given for {cell}"))?;
    let fault = match ruler(Pos::new(row, col), pos) {
        Some(away) if away == distance => return Ok(()),
        Some(away) => format!("which is {away} away; the nearest is {distance}"),
        None => "where there is no source".into(),
    };
    Err(format!("the entry for {},{} is {row},{col}, {fault}", pos.row, pos.col))
}

/// A function that gives the fewest moves from a source to a cell. As long as the space has just
/// the usual steps, they are the Manhattan distance, which spares a search for every cell.
fn ruler(matrix: &Matrix) -> impl FnMut(Pos, Pos) -> Option<usize> + '_ {
    let (ones, space) = (&matrix.ones, matrix.space());
    let inside = ones.filled(true).with_border(false);
    let is_usual = ones.cells().all(|cell| {
        let (mut usual, mut agrees) =
            (inside.neighbors_where(cell, Adjacency::Four, |&is_in| is_in), true);
        space.successors(&cell, |step, next| agrees &= usual.next() == Some((step, next)));
        agrees && usual.next().is_none()
    });
    let mut search = (!is_usual).then(|| space.search());
    move |from, to| {
        let source = ones.cell(from).filter(|&cell| ones[cell])?;
        let Some(search) = &mut search else { return Some(from.manhattan(to)) };
        search.distance([source], |&cell: &Cell| ones.pos(cell) == to).found()
    }
}

/// The first distance that is wrong, and the right one.
fn first_difference(seen: &Symptom<'_>) -> Option<(u32, u32)> {
    numbers(seen.output).zip(numbers(seen.expected)).find(|(given, right)| given != right)
}

fn numbers(text: &str) -> impl Iterator<Item = u32> + '_ {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}
