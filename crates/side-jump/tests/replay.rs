//! The library's replay against the file that the command writes.
#![cfg(feature = "cli")]

use bfs_cli::testing::shown;
use bfs_core::{Limit, Limits};
use side_jump::{app, Algo, Options, Road};

const INPUT: &str = "0 1 2 3 0";

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let road: Road = INPUT.parse().unwrap();
    for (algo, name) in [(Algo::Deque, "deque"), (Algo::Dijkstra, "dijkstra"), (Algo::Dp, "deque")]
    {
        let mut events = 0;
        let replay = road.replay(Options::new().algo(algo).watch(|_| events += 1));
        assert!(
            replay.html() == shown(&app(), &format!("--algo {name}"), INPUT, "a.html"),
            "{name}"
        );
        assert!(events > 0, "the caller's observer sees the search too");
    }
    let replay = road.replay(Options::new().limits(Limits::NONE.states(2)));
    assert_eq!(replay.limit(), Some(Limit::States));
    assert!(replay.html() == shown(&app(), "--algo deque --max-states 2", INPUT, "a.html"));
}

#[test]
fn the_default_figure_is_of_the_search_that_the_replay_shows() {
    assert!(shown(&app(), "", INPUT, "a.svg").contains("Algorithm: deque."));
    assert!(shown(&app(), "--algo dp", INPUT, "a.svg").contains("Algorithm: dp."));
}
