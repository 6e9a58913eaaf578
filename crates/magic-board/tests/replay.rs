//! The library's replay against the file that the command writes.
#![cfg(feature = "cli")]

use bfs_cli::testing::shown;
use bfs_core::{Limit, Limits};
use magic_board::{app, Algo, Board, Options};

const INPUT: &str = "2 6 8 4 5 7 3 1";

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let target: Board = INPUT.parse().unwrap();
    for (algo, name) in [(Algo::Bfs, "bfs"), (Algo::Bidirectional, "bidirectional")] {
        let mut events = 0;
        let replay = Board::START.replay(target, Options::new().algo(algo).watch(|_| events += 1));
        assert!(
            replay.html() == shown(&app(), &format!("--algo {name}"), INPUT, "a.html"),
            "{name}"
        );
        assert!(events > 0, "the caller's observer sees the search too");
    }
    let replay = Board::START.replay(target, Options::new().limits(Limits::NONE.states(2)));
    assert_eq!(replay.limit(), Some(Limit::States));
    assert!(replay.html() == shown(&app(), "--algo bfs --max-states 2", INPUT, "a.html"));
}
