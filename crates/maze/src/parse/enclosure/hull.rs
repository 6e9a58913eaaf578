//! The convex hull of some cells: the outline that a rubber band round them would take.

use std::ops::Range;

use bfs_core::{Grid, Pos};

/// The outline, and the cells that it goes round.
pub(super) struct Hull {
    /// The cells of the outline, in order. Each touches the next, if only at a corner.
    pub(super) rim: Vec<RimCell>,
    /// For each row of the grid, the columns on or within the outline.
    spans: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct RimCell {
    pub(super) pos: Pos,
    /// A step at a right angle to the outline, as rows down and columns to the right.
    inward: (f64, f64),
}

impl RimCell {
    /// The straight line from this cell into the hull, as far as the top or the left edge.
    pub(super) fn ray(self) -> impl Iterator<Item = Pos> {
        (0..).map_while(move |steps| advance(self.pos, self.inward, steps))
    }
}

impl Hull {
    /// The hull of the `cells` that are true, by Andrew's monotone chain. It depends only on the
    /// first and the last in each row.
    pub(super) fn of(cells: &Grid<bool>) -> Self {
        let mut points = Vec::new();
        for (row, cells) in cells.iter_rows().enumerate() {
            let ends = [cells.iter().position(|&is| is), cells.iter().rposition(|&is| is)];
            points.extend(ends.into_iter().flatten().map(|col| Pos::new(row, col)));
        }
        points.dedup();
        let (down, up) = (chain(points.iter()), chain(points.iter().rev()));
        let mut hull = Self { rim: Vec::new(), spans: vec![0..0; cells.rows()] };
        for edge in down.windows(2).chain(up.windows(2)) {
            let (down, right) = offset(edge[0], edge[1]);
            let steps = down.abs().max(right.abs());
            let along = (down as f64 / steps as f64, right as f64 / steps as f64);
            for pos in (0..steps).filter_map(|step| advance(edge[0], along, step)) {
                hull.rim.push(RimCell { pos, inward: (-along.1, along.0) });
                widen(&mut hull.spans[pos.row], pos.col);
            }
        }
        hull
    }

    pub(super) fn contains(&self, pos: Pos) -> bool {
        self.spans.get(pos.row).is_some_and(|span| span.contains(&pos.col))
    }
}

/// Makes `span` take in `col`.
pub(super) fn widen(span: &mut Range<usize>, col: usize) {
    let start = if span.start == span.end { col } else { span.start.min(col) };
    *span = start..span.end.max(col + 1);
}

/// One side of the hull: those of the sorted `points` at which the outline turns left.
fn chain<'a>(points: impl Iterator<Item = &'a Pos>) -> Vec<Pos> {
    let mut corners: Vec<Pos> = Vec::new();
    for &point in points {
        while let [.., before, last] = corners[..] {
            let (one, other) = (offset(before, last), offset(before, point));
            if one.0 * other.1 > one.1 * other.0 {
                break;
            }
            corners.pop();
        }
        corners.push(point);
    }
    corners
}

/// The rows down and the columns to the right that lead `from` one cell `to` another.
fn offset(from: Pos, to: Pos) -> (i64, i64) {
    (to.row as i64 - from.row as i64, to.col as i64 - from.col as i64)
}

fn advance(pos: Pos, (down, right): (f64, f64), steps: i64) -> Option<Pos> {
    pos.offset((down * steps as f64).round() as isize, (right * steps as f64).round() as isize)
}
