//! The library's replay against the file that the command writes.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;
use std::process::Command;

use bfs_core::{Limit, Limits};
use magic_board::{Algo, Board, Options};

const INPUT: &str = "2 6 8 4 5 7 3 1";

fn page_of_the_command(flags: &[&str]) -> String {
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("magic-board-replay.in");
    let page = input.with_extension("html");
    fs::write(&input, INPUT).unwrap();
    fs::write(&page, "").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_magic-board"));
    command.arg("show").arg(&input).arg("-o").arg(&page).args(flags).output().unwrap();
    fs::read_to_string(page).unwrap()
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let target: Board = INPUT.parse().unwrap();
    for (algo, name) in [(Algo::Bfs, "bfs"), (Algo::Bidirectional, "bidirectional")] {
        let mut events = 0;
        let replay = Board::START.replay(target, Options::new().algo(algo).watch(|_| events += 1));
        assert!(replay.html() == page_of_the_command(&["--algo", name]), "{name}");
        assert!(events > 0, "the caller's observer sees the search too");
    }
    let replay = Board::START.replay(target, Options::new().limits(Limits::NONE.states(2)));
    assert_eq!(replay.limit(), Some(Limit::States));
    assert!(replay.html() == page_of_the_command(&["--algo", "bfs", "--max-states", "2"]));
}
