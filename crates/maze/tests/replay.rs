//! The library's replay is the command's.
#![cfg(feature = "cli")]

use bfs_cli::testing::shown;
use maze::{app, Algo, Maze, Neighbors, Options};

#[test]
fn the_replay_is_the_page_that_show_writes() {
    const MAZE: &str = "S..#\n.#..\n...E";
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
        assert!(maze.replay(neighbors, options).html() == shown(&app(), flags, MAZE, "a.html"));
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

#[test]
fn the_table_traces_the_queue() {
    let table = shown(&app(), "", "S.\n.G", "a.md");
    assert!(
        table.contains("| (0, 0) | (0, 1) (1, 0) | (0, 1), (1, 0), at depth 1 | (0, 1) (1, 0) |")
    );
    assert!(
        table.contains("    | S  |\n    |   G|") && table.ends_with("Answer: 2 steps\n"),
        "{table}"
    );
}

#[test]
fn a_blank_is_the_same_whatever_the_answer() {
    // The route has two steps if it may cut corners, and four if it may not.
    for file in ["a.svg", "a.png", "a.html", "a.md"] {
        let draw = |flags: &str| shown(&app(), flags, "S.#\n#..\n##G", file);
        assert_eq!(
            draw("--blank --neighbors octile --algo dijkstra"),
            draw("--blank --neighbors 8 --algo dijkstra"),
            "{file}"
        );
        assert_ne!(draw("--neighbors octile"), draw("--neighbors 8"), "{file}");
    }
}
