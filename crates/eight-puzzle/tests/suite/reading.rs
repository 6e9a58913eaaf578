//! Boards as courses hand them out.
#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

fn answer(flags: &str, text: &str) -> Option<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eight-puzzle"));
    command.args(flags.split_whitespace()).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

#[test]
fn comments_stars_and_numbers_change_nothing() {
    for text in [
        "# two boards\n1 2 3 4 5 6 7 * 8 # easy\n1 2 3 4 5 * 7 8 6 // 1 move",
        "1 1 2 3 4 5 6 7 0 8\n2 1 2 3 4 5 0 7 8 6",
        "1. 1 2 3/4 5 6/7 x 8\n2. 1 2 3/4 5 x/7 8 6",
        "12: 123456708\n79: 123450786",
        "1\n1 2 3\n4 5 6\n7 0 8\n\n2\n1 2 3\n4 5 0\n7 8 6",
        "3\n1 2 3\n4 5 6\n7 0 8\n3\n1 2 3\n4 5 0\n7 8 6",
    ] {
        assert_eq!(answer("", text).as_deref(), Some("r\nd\n"), "{text}");
    }
}

#[test]
fn a_number_that_may_be_a_tile_or_may_stand_last_is_refused() {
    let text = "9 1 2 3 4 5 6 7 0 8";
    assert_eq!((answer("", text), answer("", "1 2 3 4 5 6 7 0 8 1")), (None, None));
    assert!(answer("--shape 2x5", text).is_some());
}

#[test]
fn the_spiral_goal_takes_the_shape_of_the_board() {
    for board in [
        "1 2/x 3",
        "1 2 3/x 5 4",
        "1 2 3/8 x 4/7 6 5",
        "1 2/x 3/7 4/6 5",
        "1 2 3 4/10 11 x 5/9 8 7 6",
        "1 2 3 4/12 13 14 5/11 x 15 6/10 9 8 7",
    ] {
        assert_eq!(answer("--goal spiral --print steps", board).as_deref(), Some("0\n"), "{board}");
    }
}
