//! A store that was described wrongly panics and names the mistake.

use bfs_core::store::{dense, dense_with_undo};
use bfs_core::Search;

fn count_up(&n: &usize, emit: &mut dyn FnMut((), usize)) {
    emit((), n + 1);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "two different states have the same dense index, 0")]
fn a_colliding_index() {
    let _ = Search::from_fn(count_up).dense(10, |&n| n % 10).bfs([0], |&n| n == 15);
}

#[test]
#[should_panic(expected = "a dense store for 10 states was given the index 10")]
fn an_index_past_the_end() {
    let _ = Search::from_fn(count_up).store(dense(10, |&n: &usize| n)).bfs([0], |&n| n == 15);
}

#[test]
#[should_panic(expected = "`undo")]
fn a_wrong_undo() {
    let store = dense_with_undo(10, |&n: &usize| n, |&n, ()| n);
    let _ = Search::from_fn(count_up).store(store).bfs([0], |&n| n == 5);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "each move must be one step in its direction")]
fn a_jump_on_a_store_for_steps() {
    use bfs_core::{Cell, Direction, Grid, Pos};

    let grid = Grid::new(1, 2, ()).unwrap();
    let jump = |&cell: &Cell, emit: &mut dyn FnMut(Direction, Cell)| {
        emit(Direction::Right, grid.step(grid.step(cell, Direction::Right), Direction::Right));
    };
    // The jump lands on the border, which this store would pass over in silence.
    let _ = Search::from_fn(jump)
        .store(grid.store(|()| true))
        .bfs(grid.cell(Pos::new(0, 0)), |_| false);
}
