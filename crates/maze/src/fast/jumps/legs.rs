//! The shape of a jump: a diagonal leg, and then a straight one.

use bfs_core::{Direction, Pos};

/// The diagonal steps and then the straight ones that lead from `from` to `to` on open ground.
#[inline]
pub(super) fn legs(from: Pos, to: Pos) -> [(Direction, usize); 2] {
    let vertical = if to.row < from.row { Direction::Up } else { Direction::Down };
    let horizontal = if to.col < from.col { Direction::Left } else { Direction::Right };
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let heading = if rows > cols { vertical } else { horizontal };
    [(between(vertical, horizontal), rows.min(cols)), (heading, rows.abs_diff(cols))]
}

/// Where so many `steps` lead from `pos`.
#[inline]
pub(super) fn moved(pos: Pos, direction: Direction, steps: usize) -> Pos {
    let (down, right) = direction.delta();
    let along = |from: usize, step: isize| from.wrapping_add_signed(step * steps as isize);
    Pos::new(along(pos.row, down), along(pos.col, right))
}

/// The diagonal between two straight directions at right angles. Both lists go round clockwise.
#[inline]
pub(super) fn between(one: Direction, other: Direction) -> Direction {
    let first = if (one as usize + 1) % 4 == other as usize { one } else { other };
    Direction::DIAGONAL[first as usize]
}
