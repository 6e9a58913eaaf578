//! The maze lesson's exercise: one edit in `search.rs`, which `solve` and every engine must follow.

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

#[test]
#[ignore = "builds a project"]
fn the_lines_in_the_lesson_give_the_answer_that_it_promises() {
    let folder = Fixture::empty();
    xtask(&["export", "--lib", "maze"]).arg(folder.path("")).assert().success();
    let lesson = folder.read("crates/maze/README.md");
    let lines = lesson.rsplit("```rust,ignore\n").next().unwrap().split("```").next().unwrap();
    // The first impl is that of `Space`, and `successors` is its last function.
    let search = folder.read("crates/maze/src/search.rs");
    let edited = search.replacen("\n    }\n}\n", &format!("\n{lines} }}\n}}\n"), 1);
    folder.write("crates/maze/src/search.rs", &edited);
    let program = r#"fn main() {
        let maze = maze::Maze::from_rows(["000", "001", "100"]).unwrap();
        print!("{}", maze.solve(maze::Neighbors::Four).unwrap().moves().len());
    }"#;
    folder.write("crates/maze/examples/exercise.rs", program);

    let mut cargo = command(env!("CARGO"));
    cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("export"));
    cargo.args(["run", "--example", "exercise"]).current_dir(folder.path(""));
    cargo.assert().success().stdout("2");
}
