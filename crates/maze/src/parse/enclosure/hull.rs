//! The convex hull of some cells: all that a rubber band round them would hold.

use bfs_core::Grid;

/// The hull of the `cells` that are true. It depends only on the first and the last in each row.
pub(super) fn hull(cells: &Grid<bool>) -> Grid<bool> {
    let (mut lefts, mut rights) = (Vec::new(), Vec::new());
    for (row, cells) in (0..).zip(cells.iter_rows()) {
        lefts.extend(cells.iter().position(|&is| is).map(|col| (row, col as i64)));
        // In a mirror, the right side is a left side.
        rights.extend(cells.iter().rposition(|&is| is).map(|col| (row, -(col as i64))));
    }
    let mut hull = cells.filled(false);
    for ((row, left), (_, right)) in left_side(&lefts).into_iter().zip(left_side(&rights)) {
        hull.row_mut(row as usize)[left as usize..=-right as usize].fill(true);
    }
    hull
}

/// Each row with its first column in the hull of `points`, by Andrew's monotone chain.
fn left_side(points: &[(i64, i64)]) -> Vec<(i64, i64)> {
    let mut corners: Vec<(i64, i64)> = Vec::new();
    for &(row, col) in points {
        while let [.., before, last] = corners[..] {
            if (last.0 - before.0) * (col - before.1) > (last.1 - before.1) * (row - before.0) {
                break;
            }
            corners.pop();
        }
        corners.push((row, col));
    }
    let mut side = Vec::from_iter(corners.first().copied());
    for edge in corners.windows(2) {
        let ((row, col), down, right) = (edge[0], edge[1].0 - edge[0].0, edge[1].1 - edge[0].1);
        side.extend((1..=down).map(|step| (row + step, col - (-right * step).div_euclid(down))));
    }
    side
}
