//! The maze lesson's exercise: one edit in `search.rs`, which `solve`, every engine and `check` must follow.

use std::path::Path;

use crate::fixture::Fixture;
use crate::run::{command, xtask};

const MOVES: &str = "mut emit: impl FnMut(Direction, Cell)) {\n";
/// It leads one way, and away from the goal at first, so that A*'s estimate is too high.
const TELEPORTER: &str = "
    let [pad, exit] = [(1, 0), (0, 8)].map(|pos| self.maze.terrain.cell(pos.into()).unwrap());
    if cell == pad {
        emit(Direction::Right, exit);
    }
";
const PROGRAM: &str = r#"
use maze::{bfs_core::Pos, bfs_core::Search, Algo, Maze, Neighbors, Options};

fn main() {
    for rows in [["S........E", ".........."], ["S....#...E", ".....#...."]] {
        let maze = Maze::from_rows(rows).unwrap();
        let route = maze.solve(Neighbors::Four).unwrap();
        assert_eq!(route.to_string(), "(0, 0) -> (1, 0) -> (0, 8) -> (0, 9)");
        let space = maze.space(Neighbors::Four);
        let from_both_ends = Search::new(space).bidirectional(space.start(), space.goals());
        assert_eq!(from_both_ends.found().unwrap().cost(), 3);
        for neighbors in [Neighbors::Four, Neighbors::Eight, Neighbors::Octile] {
            for algo in [Algo::Bfs, Algo::Bidirectional, Algo::Dijkstra, Algo::Astar] {
                let report = maze.solve_with(neighbors, Options::new().algo(algo));
                assert_eq!(report.answer(), Some(&route), "{algo:?} {neighbors:?}");
            }
        }
    }

    let maze = Maze::from_rows(["S....#...E", ".....#...."]).unwrap();
    let back = maze.clone().between(maze.goal(), maze.start());
    for algo in [Algo::Bfs, Algo::Bidirectional, Algo::Dijkstra, Algo::Astar, Algo::Dfs, Algo::Greedy] {
        let solve = |maze: &Maze| maze.solve_with(Neighbors::Four, Options::new().algo(algo));
        let places: Vec<_> = solve(&maze).answer().unwrap().positions().collect();
        assert!(places.windows(2).any(|two| two == [Pos::new(1, 0), Pos::new(0, 8)]), "{algo:?}");
        assert_eq!(solve(&back).into_outcome().decided(), Ok(None), "{algo:?}");
    }
}
"#;

#[test]
#[ignore = "builds a project"]
fn a_move_added_to_successors_reaches_every_engine() {
    let folder = Fixture::empty();
    xtask(&["export", "--lib", "maze"]).arg(folder.path("")).assert().success();
    let search = folder.read("crates/maze/src/search.rs");
    assert_eq!(search.matches(MOVES).count(), 1);
    folder
        .write("crates/maze/src/search.rs", &search.replace(MOVES, &[MOVES, TELEPORTER].concat()));
    folder.write("crates/maze/examples/teleport.rs", PROGRAM);

    let mut cargo = command(env!("CARGO"));
    cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("export"));
    cargo.args(["run", "--example", "teleport"]).current_dir(folder.path("")).assert().success();
}

/// Ends `successors`, which is the last function of the first impl in `search.rs`, with `lines`.
fn add_move(folder: &Fixture, problem: &str, lines: &str) {
    let file = format!("crates/{problem}/src/search.rs");
    folder.write(
        &file,
        &folder.read(&file).replacen("\n    }\n}\n", &format!("\n{lines} }}\n}}\n"), 1),
    );
}

#[test]
#[cfg(unix)]
#[ignore = "builds a project"]
fn the_commands_print_and_accept_an_added_move() {
    let folder = Fixture::empty();
    xtask(&["export", "maze"]).arg(folder.path("")).assert().success();
    let mut copy = command("cp");
    copy.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../crates"));
    copy.args(["-R", "nearest-one", "side-jump", "magic-board", "eight-puzzle"])
        .arg(folder.path("crates"))
        .assert()
        .success();
    folder.write(
        "Cargo.toml",
        &folder.read("Cargo.toml").replacen("members = [", "members = ['crates/*', ", 1),
    );

    let lesson = folder.read("crates/maze/README.md");
    add_move(
        &folder,
        "maze",
        lesson.rsplit("```rust,ignore\n").next().unwrap().split("```").next().unwrap(),
    );
    let teleporter =
        "let [entry, exit] = [(0, 0), (0, 4)].map(|pos| self.is_inside.cell(pos.into()).unwrap());
        if cell == entry { emit(Direction::Right, exit) }";
    add_move(&folder, "nearest-one", teleporter);
    let hop = "let next = Frog { point: frog.point + 2, ..frog };
        if frog.point == 0 && self.is_free(next) { emit(Move::Run, next) }";
    add_move(&folder, "side-jump", hop);
    add_move(&folder, "magic-board", "emit(Move::A, self.goal);");
    add_move(&folder, "eight-puzzle", "emit(Move::Up, self.goal);");

    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("export");
    let mut cargo = command(env!("CARGO"));
    cargo.env("CARGO_TARGET_DIR", &target).current_dir(folder.path(""));
    cargo.args(["build", "--workspace", "--profile", "test"]).assert().success();

    let (maze, matrix) = ("000\n001\n100", "1000001");
    for (words, input, answer, wrong) in [
        ("maze --algo bfs --print steps", maze, "2\n", "4"),
        ("maze --algo bfs", maze, "0 0\n0 1\n2 2\n", "0 0 2 2"),
        ("maze --algo dijkstra --print moves", maze, "RD\n", "DD"),
        (
            "nearest-one --algo bfs --print sources",
            matrix,
            "0,0 0,0 0,0 0,0 0,0 0,6 0,6\n",
            "0,0 0,0 0,0 0,6 0,0 0,6 0,6",
        ),
        ("side-jump --algo deque --print route", "0 2 0", "", "0 2 1"),
        ("magic-board --algo bfs", "2 6 8 4 5 7 3 1", "1\nA\n", "1 B"),
        ("eight-puzzle --algo bfs", "1 2 3 x 4 6 7 5 8", "u\n", "d"),
    ] {
        let (problem, flags) = words.split_once(' ').unwrap();
        let run = |args: &[&str], text: &str| {
            let mut run = command(target.join("debug").join(problem));
            run.args(flags.split(' '))
                .args(args)
                .current_dir(folder.path(""))
                .write_stdin(text)
                .assert()
        };
        folder.write("input", input);
        run(&["input"], "").success().stdout(answer);
        run(&["check", "input", "-"], answer).success();
        run(&["check", "input", "-"], wrong).code(1);
    }
}
