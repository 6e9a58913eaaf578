//! The library's replay is the command's.
#![cfg(feature = "cli")]

use std::path::Path;
use std::process::Command;

use maze::{Algo, Maze, Neighbors, Options};

#[test]
fn the_replay_is_the_page_that_show_writes() {
    const MAZE: &str = "S..#\n.#..\n...E";
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (input, page) = (folder.join("maze-replay.txt"), folder.join("maze-replay.html"));
    std::fs::write(&input, MAZE).unwrap();
    let maze: Maze = MAZE.parse().unwrap();

    for (flags, neighbors, options) in [
        ("", Neighbors::Four, Options::new()),
        (
            "--neighbors 8 --algo bidirectional",
            Neighbors::Eight,
            Options::new().algo(Algo::Bidirectional),
        ),
        ("--neighbors octile", Neighbors::Octile, Options::new().algo(Algo::Astar)),
    ] {
        let mut show = Command::new(env!("CARGO_BIN_EXE_maze"));
        show.arg("show").arg(&input).args(flags.split_whitespace()).arg("-o").arg(&page);
        assert!(show.status().unwrap().success());
        assert_eq!(maze.replay(neighbors, options).html(), std::fs::read_to_string(&page).unwrap());
    }
}

#[test]
fn an_observer_sees_the_search_that_is_recorded() {
    let maze: Maze = "S.\n.E".parse().unwrap();
    let (mut recorded, mut solved) = (Vec::new(), Vec::new());
    maze.replay(Neighbors::Four, Options::new().watch(|event| recorded.push(*event.state())));
    let _ =
        maze.solve_with(Neighbors::Four, Options::new().watch(|event| solved.push(*event.state())));
    assert!(!recorded.is_empty());
    assert_eq!(recorded, solved);
}

#[test]
fn the_ending_names_an_end_that_is_a_wall() {
    let page = |maze: &str| {
        maze.parse::<Maze>().unwrap().replay(Neighbors::Four, Options::new()).html().to_owned()
    };
    assert!(page("0 0\n0 1").contains("The goal, (1, 1), is a wall"));
    assert!(page("1 0\n0 0").contains("The start, (0, 0), is a wall"));
    assert!(page("0 1\n1 0").contains(r#""reason":null"#));
}

#[test]
fn the_header_says_what_is_measured_to_when_there_are_several_goals() {
    let page = |text: &str| {
        let maze: Maze = text.parse().unwrap();
        maze.replay(Neighbors::Four, Options::new().algo(Algo::Astar)).html().to_owned()
    };
    assert!(page("S.G\nG..").contains("rectangle around the goals"));
    assert!(!page("S.G\n...").contains("rectangle around the goals"));
}
