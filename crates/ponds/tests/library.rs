//! What a caller sees beside the answer: limits, events, errors and the replay.

use bfs_core::{Limit, Limits, Outcome};
use ponds::{Field, Neighbors, Options};

fn field() -> Field {
    Field::from_rows(["W..WW", ".W...", "...W."]).unwrap()
}

#[test]
fn the_search_is_the_default_and_heeds_its_limits() {
    let report = field().solve_with(Neighbors::Four, Options::new().limits(Limits::NONE.states(2)));
    assert_eq!(report.into_outcome(), Outcome::LimitReached(Limit::States));
}

#[test]
fn a_field_and_its_errors_are_readable() {
    assert_eq!(format!("{:?}", field()), r#"Field(["W..WW", ".W...", "...W."])"#);
    let error = Field::try_from(vec![vec![0, 1], vec![2, 0]]).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 1: expected `0` or `1`, found the byte 2");
}

#[cfg(feature = "cli")]
#[test]
fn the_replay_is_the_page_that_show_writes() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (input, page) = (folder.join("ponds.txt"), folder.join("ponds.html"));
    std::fs::write(&input, field().to_string()).unwrap();
    let mut show = std::process::Command::new(env!("CARGO_BIN_EXE_ponds"));
    assert!(show.arg("show").arg(input).arg("-o").arg(&page).status().unwrap().success());

    let mut pops = 0;
    let options =
        Options::new().watch(|event| pops += usize::from(event.action() == bfs_core::Action::Pop));
    let replay = field().replay(Neighbors::Eight, options);
    assert_eq!(replay.html(), std::fs::read_to_string(page).unwrap());
    assert_eq!(pops, 5);
}
