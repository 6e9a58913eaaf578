//! The grid's flat layout against plain row and column arithmetic.

use bfs_core::{Adjacency, Direction, Grid, GridError, Outcome, Pos, Search};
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
    assert!(matches!(
        Grid::from_rows([vec![1, 2], vec![3]], 0),
        Err(GridError::Ragged { row: 1, .. })
    ));
}

#[test]
fn cells_where_is_a_filter() {
    for cols in [1, 63, 64, 65, 130] {
        let rows = (0..3).map(|row| (0..cols).map(move |col| (row * 7 + col * col) % 3 == 1));
        let grid = Grid::from_rows(rows, true).unwrap();
        assert!(grid.cells_where(|&set| set).eq(grid.cells().filter(|&cell| grid[cell])));
    }
}

#[test]
fn no_engine_enters_a_closed_cell_however_often_the_store_is_used() {
    // The first runs are so short that the store resets only the slots that they touched.
    let rows = [".#...", ".#.#.", "...#.", "#####", "..#.."].map(|row| format!("{row:#<2000}"));
    let grid = Grid::from_rows(rows.iter().map(|row| row.chars()), '.').unwrap();
    let at = |row, col| grid.cell(Pos::new(row, col)).unwrap();
    let steps = |&cell: &_, emit: &mut dyn FnMut(_, _)| grid.steps(cell, Adjacency::Four, emit);
    let mut search = Search::from_fn(steps)
        .predecessors(|cell, emit| steps(cell, &mut |_, earlier| emit(earlier)))
        .store(grid.store(|&symbol| symbol == '.'));

    for _ in 0..2 {
        for (goal, cost) in [(at(2, 4), Some(10)), (at(0, 1), None), (at(4, 0), None)] {
            let (start, is_goal) = ([at(0, 0)], |&cell: &_| {
                assert_eq!(grid[grid.pos(cell)], '.');
                cell == goal
            });
            let paths = [
                search.bfs(start, is_goal),
                search.bidirectional(start, [goal]),
                search.zero_one(start, is_goal, |_, _| bfs_core::ZeroOne::One),
                search.dijkstra(start, is_goal, |_, _| 1),
            ];
            assert_eq!(paths.map(|path| path.map(|path| path.cost()).decided()), [Ok(cost); 4]);
        }
        assert_eq!(search.distance([at(0, 1)], |_| true), Outcome::Unreachable);
        assert_eq!(search.components(grid.cells(), |_, _| ()), Ok(3));
    }
}
