//! The library's replay against the file that the command writes.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;
use std::process::Command;

use bfs_core::{Limit, Limits};
use word_transform::{Algo, Options, Puzzle};

const INPUT: &str = "abcd xyz\nabc xu\nud y\ny yz\n";

fn page_of_the_command(flags: &[&str]) -> String {
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("word-transform-replay.in");
    let page = input.with_extension("html");
    fs::write(&input, INPUT).unwrap();
    fs::write(&page, "").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_word-transform"));
    command.arg("show").arg(&input).arg("-o").arg(&page).args(flags).output().unwrap();
    fs::read_to_string(page).unwrap()
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let puzzle: Puzzle = INPUT.parse().unwrap();
    for (algo, name) in [(Algo::Bfs, "bfs"), (Algo::Bidirectional, "bidirectional")] {
        let mut events = 0;
        let replay = puzzle.replay(10, Options::new().algo(algo).watch(|_| events += 1));
        assert!(replay.html() == page_of_the_command(&["--algo", name]), "{name}");
        assert!(events > 0, "the caller's observer sees the search too");
    }
    let replay = puzzle.replay(10, Options::new().limits(Limits::NONE.states(2)));
    assert_eq!(replay.limit(), Some(Limit::States));
    assert!(
        replay.html() == page_of_the_command(&["--algo", "bidirectional", "--max-states", "2"])
    );
}
