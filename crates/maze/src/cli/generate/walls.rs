//! The patterns of walls in the generated mazes.

use bfs_cli::Dice;
use bfs_core::{Direction, Grid, Pos};

use crate::Terrain::{self, Open, Wall};

pub(super) fn walled(
    shape: (usize, usize),
    dice: &mut Dice,
    mut is_wall: impl FnMut(&mut Dice, Pos) -> bool,
) -> Grid<Terrain> {
    dice.grid(shape, Wall, |dice, pos| if is_wall(dice, pos) { Wall } else { Open })
}

/// A few scattered walls, and one that bends round the top left corner in row and column `barrier`.
pub(super) fn barred(shape: (usize, usize), barrier: usize, dice: &mut Dice) -> Grid<Terrain> {
    walled(shape, dice, |dice, pos| pos.row.max(pos.col) == barrier || dice.chance(10))
}

/// Scattered walls, and two long ones with a gap each. The second gap lies behind the first, so a
/// route must turn back between them. The sides must be at least 5.
pub(super) fn zigzag((rows, cols): (usize, usize), dice: &mut Dice) -> Grid<Terrain> {
    let (is_upright, percent) = (dice.chance(50), dice.between(0, 30));
    let (length, across) = if is_upright { (rows, cols) } else { (cols, rows) };
    let (first, first_gap) = (dice.between(1, across - 4), dice.between(1, length - 1));
    let (second, second_gap) =
        (dice.between(first + 2, across - 2), dice.between(0, first_gap - 1));
    walled((rows, cols), dice, |dice, pos| {
        let (along, line) = if is_upright { (pos.row, pos.col) } else { (pos.col, pos.row) };
        match line {
            _ if line == first => along != first_gap,
            _ if line == second => along != second_gap,
            _ => dice.chance(percent),
        }
    })
}

/// Opens a walk from corner to corner that often strays up and to the left.
pub(super) fn clear_a_way(terrain: &mut Grid<Terrain>, dice: &mut Dice) {
    let (mut pos, last) = (Pos::new(0, 0), Pos::new(terrain.rows() - 1, terrain.cols() - 1));
    terrain[pos] = Open;
    while pos != last {
        let (along, end) =
            if dice.chance(50) { (&mut pos.row, last.row) } else { (&mut pos.col, last.col) };
        *along = if dice.chance(25) { along.saturating_sub(1) } else { end.min(*along + 1) };
        terrain[pos] = Open;
    }
}

/// Digs from both corners in turn, each digger turning right before it would break into a corridor.
/// Then joins the two where they stopped.
pub(super) fn dig_spiral(terrain: &mut Grid<Terrain>) {
    let (inside, last) =
        (terrain.filled(true).with_border(false), Pos::new(terrain.rows() - 1, terrain.cols() - 1));
    let mut diggers: Vec<_> = [(Pos::new(0, 0), 1), (last, 3)]
        .into_iter()
        .filter_map(|(pos, heading)| Some((terrain.cell(pos)?, heading)))
        .collect();
    diggers.iter().for_each(|&(cell, _)| terrain[cell] = Open);
    let mut digging = true;
    while std::mem::take(&mut digging) {
        for (cell, heading) in &mut diggers {
            let direction = Direction::FOUR[*heading % 4];
            let is_clear = |terrain: &Grid<Terrain>, next| {
                let open_sides = Direction::FOUR
                    .into_iter()
                    .filter(|&side| terrain[terrain.step(next, side)] == Open);
                inside[next] && terrain[next] == Wall && open_sides.count() == 1
            };
            while is_clear(terrain, terrain.step(*cell, direction)) {
                *cell = terrain.step(*cell, direction);
                (terrain[*cell], digging) = (Open, true);
            }
            *heading += 1;
        }
    }
    let [one, other] = [0, 1].map(|digger| terrain.pos(diggers[digger].0));
    (one.row.min(other.row)..=one.row.max(other.row))
        .for_each(|row| terrain[Pos::new(row, one.col)] = Open);
    (one.col.min(other.col)..=one.col.max(other.col))
        .for_each(|col| terrain[Pos::new(other.row, col)] = Open);
}

/// Joins the cells in even rows and columns by a random walk that backs up at dead ends.
pub(super) fn dig_corridors(terrain: &mut Grid<Terrain>, dice: &mut Dice) {
    let mut unvisited = terrain.filled(true).with_border(false);
    let mut trail = Vec::from_iter(terrain.cell(Pos::new(0, 0)));
    while let Some(&cell) = trail.last() {
        (terrain[cell], unvisited[cell]) = (Open, false);
        let mut directions = Direction::FOUR;
        dice.shuffle(&mut directions);
        let mut doors =
            directions.into_iter().map(|direction| (terrain.step(cell, direction), direction));
        match doors
            .find(|&(door, direction)| unvisited[door] && unvisited[terrain.step(door, direction)])
        {
            Some((door, direction)) => {
                terrain[door] = Open;
                trail.push(terrain.step(door, direction));
            }
            None => drop(trail.pop()),
        }
    }
    // On an even side the corner lies one step off that lattice.
    let (row, col) = (terrain.rows() - 1, terrain.cols() - 1);
    (terrain[Pos::new(row, col)], terrain[Pos::new(row & !1, col)]) = (Open, Open);
}
