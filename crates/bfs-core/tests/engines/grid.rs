//! The grid's flat layout against plain row and column arithmetic.

use bfs_core::{Adjacency, Direction, Grid, GridError, Outcome, Pos, Reversible, Search, Space};
use itertools::{chain, iproduct, Itertools};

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
fn a_grids_store_keeps_a_move_that_is_no_step() {
    let grid = Grid::new(1, 9, ()).unwrap();
    let at = |col| grid.cell(Pos::new(0, col)).unwrap();
    let moves = |&cell: &_| {
        let next = if cell == at(2) { Some(at(7)) } else { grid.offset(cell, 0, 1) };
        next.map(|next| (Direction::Right, next))
    };
    let mut search = Search::from_moves(moves).on_grid(&grid);
    for (start, cols) in [(0, &[0, 1, 2, 7, 8][..]), (5, &[5, 6, 7, 8])] {
        let path = search.bfs([at(start)], |&cell| cell == at(8)).found().unwrap();
        assert_eq!(path.states(), cols.iter().map(|&col| at(col)).collect_vec());
    }
}

#[test]
fn a_space_has_exactly_the_steps_into_open_cells() {
    for (rows, cols, adjacency) in iproduct!(1..4, 1..4, [Adjacency::Four, Adjacency::Eight]) {
        for walls in 0..1_u32 << (rows * cols) {
            let open =
                (0..rows).map(|row| (0..cols).map(move |col| walls >> (row * cols + col) & 1 == 0));
            // An open border must not let the search out.
            let grid = Grid::from_rows(open, true).unwrap();
            let space = grid.space(adjacency, |&open| open);
            let walled = grid.clone().with_border(false);
            let moves = |cell| {
                let steps = adjacency.directions().iter().filter_map(|&direction| {
                    let (down, right) = direction.delta();
                    Some((direction, grid.offset(cell, down, right)?))
                });
                steps.filter(|&(_, next)| grid[next]).collect_vec()
            };
            for cell in grid.cells() {
                let (mut forward, mut backward) = (Vec::new(), Vec::new());
                space.successors(&cell, |direction, next| forward.push((direction, next)));
                space.predecessors(&cell, |previous| backward.push(previous));
                assert_eq!(forward, moves(cell));
                assert!(walled.neighbors_where(cell, adjacency, |&open| open).eq(forward));
                let leads_here = |&other: &_| moves(other).iter().any(|step| step.1 == cell);
                assert!(grid.cells().filter(leads_here).eq(backward.into_iter().sorted()));
            }
        }
    }
}

#[test]
fn a_space_is_right_on_any_store_and_from_a_closed_source() {
    let grid = Grid::from_rows(["S#.", "..."].map(str::chars), '.').unwrap();
    let [start, goal] = [(0, 0), (0, 2)].map(|pos| grid.cell(pos.into()).unwrap());
    let (space, is_goal) =
        (grid.space(Adjacency::Four, |&symbol| symbol == '.'), |&cell: &_| cell == goal);
    let paths = [
        Search::new(&space).bfs([start], is_goal),
        Search::new(&space).idastar([start], is_goal, |_, _| 1, |_| 0),
        space.clone().search().bfs([start], is_goal),
        space.search().bidirectional([start], [goal]),
    ];
    assert_eq!(paths.map(|path| path.map(|path| path.cost())), [Outcome::Found(4); 4]);
}

#[test]
fn an_offset_never_wraps_into_another_row() {
    let grid = Grid::new(3, 4, ()).unwrap();
    for (cell, down, right) in iproduct!(grid.cells().collect_vec(), -6..7, -6..7) {
        let (row, col) = (grid.pos(cell).row as isize + down, grid.pos(cell).col as isize + right);
        let inside = (0..3).contains(&row) && (0..4).contains(&col);
        let expected = inside.then(|| Pos::from((row as usize, col as usize)));
        assert_eq!(grid.offset(cell, down, right).map(|cell| grid.pos(cell)), expected);
    }
}

#[test]
fn a_turn_is_a_quarter() {
    for &direction in Adjacency::Eight.directions() {
        let (down, right) = direction.delta();
        assert_eq!(direction.turn_right().delta(), (right, -down));
        assert_eq!(direction.turn_left().delta(), (-right, down));
    }
}
