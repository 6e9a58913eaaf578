//! A store that was described wrongly panics and names the mistake.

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
    let _ = Search::from_fn(count_up).dense(10, |&n| n).bfs([0], |&n| n == 15);
}
