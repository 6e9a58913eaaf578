//! The grid's flat layout against plain row and column arithmetic.

use bfs_core::{Direction, Grid, GridError, Pos};
use itertools::{chain, iproduct};

#[test]
fn steps_reach_the_right_neighbor_or_the_border() {
    for (rows, cols) in iproduct!(1..4, 1..4) {
        let places = (0..rows).map(|row| (0..cols).map(move |col| Some(Pos::new(row, col))));
        let grid = Grid::from_rows(places, Some(Pos::default())).unwrap().with_border(None);
        assert_eq!(grid.cells().count(), rows * cols);
        for (cell, direction) in grid
            .cells()
            .flat_map(|cell| chain(Direction::FOUR, Direction::DIAGONAL).map(move |d| (cell, d)))
        {
            let (pos, (down, right)) = (grid.pos(cell), direction.delta());
            assert_eq!((grid[cell], grid.cell(pos)), (Some(pos), Some(cell)));
            let beside =
                Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
            let next = grid.step(cell, direction);
            assert_eq!(grid[next], (beside.row < rows && beside.col < cols).then_some(beside));
            assert_eq!(grid.step(next, direction.opposite()), cell);
            if let Some([first, second]) = direction.parts() {
                assert_eq!(grid.step(grid.step(cell, first), second), next);
            }
        }
    }
}

#[test]
fn bad_shapes_are_errors() {
    assert_eq!(Grid::new(0, 3, 0), Err(GridError::Empty));
    assert_eq!(Grid::new(usize::MAX, 2, 0), Err(GridError::TooLarge));
    assert_eq!(Grid::from_rows([vec![1, 2], vec![3]], 0), Err(GridError::Ragged { row: 1 }));
}
