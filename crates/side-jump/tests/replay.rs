//! The library's replay against the file that the command writes.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;
use std::process::Command;

use bfs_core::{Limit, Limits};
use side_jump::{Algo, Options, Road};

const INPUT: &str = "0 1 2 3 0";

fn page_of_the_command(flags: &[&str]) -> String {
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("side-jump-replay.in");
    let page = input.with_extension("html");
    fs::write(&input, INPUT).unwrap();
    fs::write(&page, "").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_side-jump"));
    command.arg("show").arg(&input).arg("-o").arg(&page).args(flags).output().unwrap();
    fs::read_to_string(page).unwrap()
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let road: Road = INPUT.parse().unwrap();
    for (algo, name) in [(Algo::Deque, "deque"), (Algo::Dijkstra, "dijkstra"), (Algo::Dp, "deque")]
    {
        let mut events = 0;
        let replay = road.replay(Options::new().algo(algo).watch(|_| events += 1));
        assert!(replay.html() == page_of_the_command(&["--algo", name]), "{name}");
        assert!(events > 0, "the caller's observer sees the search too");
    }
    let replay = road.replay(Options::new().limits(Limits::NONE.states(2)));
    assert_eq!(replay.limit(), Some(Limit::States));
    assert!(replay.html() == page_of_the_command(&["--algo", "deque", "--max-states", "2"]));
}
