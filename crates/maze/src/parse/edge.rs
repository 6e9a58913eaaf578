//! What the outermost rows and columns of a drawing say about its outer wall.

use bfs_core::{Grid, Pos};

use crate::Terrain::{self, Wall};
use crate::{Maze, Neighbors};

/// `maze` with walls in its corners, if its edge is an outer wall that was drawn without them.
/// Its own two corners stay open if they are joined and another corner is a wall.
pub(super) fn with_corners_mended(maze: &Maze) -> Maze {
    let (edge, corners) = (edge(&maze.terrain), corners(&maze.terrain));
    let open = |cells: &[Pos]| cells.iter().filter(|&&pos| maze.terrain[pos] != Wall).count();
    let mut mended = maze.clone();
    if edge.len() >= 12
        && 4 * open(&edge) <= edge.len()
        && has_no_margin(&maze.terrain)
        && (open(&corners) == 4 || maze.solve(Neighbors::Four).is_none())
    {
        corners.into_iter().for_each(|pos| mended.terrain[pos] = Wall);
    }
    mended
}

/// Whether the walls reach all four sides.
pub(super) fn has_no_margin(terrain: &Grid<Terrain>) -> bool {
    [0, terrain.rows() - 1].into_iter().all(|row| terrain.row(row).contains(&Wall))
        && [0, terrain.cols() - 1]
            .into_iter()
            .all(|col| terrain.iter_rows().any(|row| row[col] == Wall))
}

pub(super) fn has_walls_for_corners(terrain: &Grid<Terrain>) -> bool {
    corners(terrain).into_iter().all(|pos| terrain[pos] == Wall)
}

fn corners(terrain: &Grid<Terrain>) -> [Pos; 4] {
    let (bottom, right) = (terrain.rows() - 1, terrain.cols() - 1);
    [(0, 0), (0, right), (bottom, 0), (bottom, right)].map(|(row, col)| Pos::new(row, col))
}

/// The outermost cells, but for the corners.
fn edge(terrain: &Grid<Terrain>) -> Vec<Pos> {
    let (bottom, right) = (terrain.rows() - 1, terrain.cols() - 1);
    let across = (1..right).flat_map(|col| [Pos::new(0, col), Pos::new(bottom, col)]);
    across.chain((1..bottom).flat_map(|row| [Pos::new(row, 0), Pos::new(row, right)])).collect()
}
