//! A mark is earned: on `pack`'s tests, a program that does no search scores at most 25.
//!
//! A formula is given its mark for the right length alone, which is more than `grade` would give it.

use std::collections::BTreeMap;
use std::{env, fs};

use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{command, possible_values};

/// The formulas that are right on an `input`, given the right `output`.
fn right_formulas(problem: &str, judge: &str, input: &str, output: &str) -> Vec<&'static str> {
    let results = match problem {
        "ponds" => ponds(judge, &grid(input, 1), output.trim().parse().unwrap()),
        "maze" => maze(judge, &grid(input, usize::from(judge != "poj-3984")), output),
        "nearest-one" => nearest_one(judge, input, output),
        "side-jump" => side_jump(input, output.trim().parse().unwrap()),
        "word-transform" => word_transform(input, output.trim().parse().ok()),
        "eight-puzzle" => eight_puzzle(judge, input, output),
        // Its answer is a string of moves, for which there is no formula to try.
        _ => Vec::new(),
    };
    results.into_iter().filter(|result| result.1).map(|result| result.0).collect()
}

type Results = Vec<(&'static str, bool)>;

/// The symbols of an array, or of the lines after so many of a `header`.
fn grid(input: &str, header: usize) -> Vec<Vec<u8>> {
    let rows = input.replace("],[", "\n");
    let rows = rows.lines().skip(if input.starts_with('[') { 0 } else { header });
    rows.map(|row| row.bytes().filter(|symbol| !b" ,[]\"".contains(symbol)).collect()).collect()
}

fn places(grid: &[Vec<u8>], symbol: u8) -> Vec<(usize, usize)> {
    let all = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    all.filter(|&(row, col)| grid[row][col] == symbol).collect()
}

fn ponds(judge: &str, field: &[Vec<u8>], count: i64) -> Results {
    let (water, has_corners) = match judge {
        "cses-1192" => (b'.', false),
        "leetcode-200" => (b'1', false),
        _ => (b'W', true),
    };
    let wet = |row: usize, col: usize| field.get(row).and_then(|it| it.get(col)) == Some(&water);
    let (cells, mut euler, mut firsts) = (places(field, water), 0, 0);
    for &(row, col) in &cells {
        let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let [left, up_left, up] = [wet(row, before), wet(above, before), wet(above, col)];
        let up_right = wet(above, col + 1);
        // A cell adds a piece, and takes one away for each separate stretch that it touches.
        let touched = if has_corners {
            i64::from(left || up_left || up) + i64::from(up_right && !up)
        } else {
            i64::from(left) + i64::from(up) - i64::from(left && up && up_left)
        };
        euler += 1 - touched;
        firsts += i64::from(touched == 0);
    }
    vec![
        ("is there any water", count == i64::from(!cells.is_empty())),
        ("the wet cells", count == cells.len() as i64),
        ("the cells that touch no earlier one", count == firsts),
        ("Euler's formula", count == euler),
    ]
}

fn maze(judge: &str, maze: &[Vec<u8>], output: &str) -> Results {
    let steps = match Vec::from_iter(output.split_whitespace())[..] {
        ["-1" | "NO"] => None,
        ["YES", steps, _] => steps.parse().ok(),
        [number] => number.parse().ok().map(|it: usize| it - usize::from(judge == "leetcode-1091")),
        _ => Some(output.lines().count() - 1),
    };
    let end = |mark, corner| places(maze, mark).pop().unwrap_or(corner);
    let (start, goal) = (end(b'A', (0, 0)), end(b'B', (maze.len() - 1, maze[0].len() - 1)));
    let (rows, cols) = (start.0.abs_diff(goal.0), start.1.abs_diff(goal.1));
    let straight = if judge == "leetcode-1091" { rows.max(cols) } else { rows + cols };
    let are_open = maze[start.0][start.1] != b'1' && maze[goal.0][goal.1] != b'1';
    vec![("the distance without walls", steps == are_open.then_some(straight))]
}

fn nearest_one(judge: &str, input: &str, output: &str) -> Results {
    let first_case = input.split("\n\n").next().unwrap();
    let matrix = grid(first_case, 1 + usize::from(judge == "spoj-bitmap"));
    let sources = places(&matrix, if judge == "leetcode-542" { b'0' } else { b'1' });
    let is_right = |formula: &dyn Fn(usize, usize) -> usize| {
        let numbers = output.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<usize>);
        let cols = matrix[0].len();
        numbers
            .zip(0..matrix.len() * cols)
            .all(|(right, at)| formula(at / cols, at % cols) == right)
    };
    let to_first = |row: usize, col: usize| row.abs_diff(sources[0].0) + col.abs_diff(sources[0].1);
    let to_any = |row, col| usize::from(sources.binary_search(&(row, col)).is_err());
    vec![("the distance to the first source", is_right(&to_first)), ("0 or 1", is_right(&to_any))]
}

fn side_jump(input: &str, jumps: usize) -> Results {
    let road = grid(input, 1).concat();
    let count = |lane| road.iter().filter(|&&blocked| blocked == lane).count();
    vec![
        ("the obstacles in lane 2", jumps == count(b'2')),
        ("those of the freest lane", Some(jumps) == b"123".map(count).into_iter().min()),
        ("a third of all obstacles", jumps == (road.len() - count(b'0')) / 3),
    ]
}

fn word_transform(input: &str, steps: Option<usize>) -> Results {
    let (start, goal) = input.lines().next().unwrap().split_once(' ').unwrap();
    let longer_by = start.len().abs_diff(goal.len());
    let differing = longer_by + start.bytes().zip(goal.bytes()).filter(|(a, b)| a != b).count();
    vec![
        ("0 or no answer", steps == (start == goal).then_some(0)),
        ("the difference of the lengths", steps == Some(longer_by)),
        ("the places that differ", steps == Some(differing).filter(|&it| it <= 10)),
    ]
}

/// These formulas know the rule of parity, so they are right on every board that has no solution.
fn eight_puzzle(judge: &str, input: &str, output: &str) -> Results {
    let goal = match judge {
        "luogu-p1379" => "123804765",
        _ => "123456780",
    };
    let is_right = |cost: fn(usize, usize) -> usize| {
        input.lines().zip(output.lines()).all(|(board, answer)| {
            let tiles = board.chars().filter(char::is_ascii_alphanumeric).enumerate();
            let tiles = tiles.filter(|(_, tile)| !"0x".contains(*tile));
            let estimate: usize = tiles.map(|(at, tile)| cost(at, goal.find(tile).unwrap())).sum();
            ["-1", "unsolvable"].contains(&answer)
                || estimate == answer.parse().unwrap_or(answer.len())
        })
    };
    let manhattan =
        |at: usize, home: usize| (at / 3).abs_diff(home / 3) + (at % 3).abs_diff(home % 3);
    vec![
        ("the misplaced tiles", is_right(|at, home| usize::from(at != home))),
        ("the Manhattan distance", is_right(manhattan)),
    ]
}

/// `MARKS_SEED=N` in the environment tries another test set.
#[test]
#[ignore = "packs a test set for each judge"]
fn no_constant_and_no_formula_scores_more_than_25() {
    let (workspace, seed) = (Workspace::current().unwrap(), env::var("MARKS_SEED"));
    let problems = workspace.lessons();
    for (problem, binary) in problems.iter().zip(workspace.build(&problems).unwrap()) {
        for judge in possible_values(&binary, &["--as"]) {
            let folder = Fixture::empty();
            let mut pack = command(&binary);
            pack.args(["pack", "--as", &judge, "--seed", seed.as_deref().unwrap_or("1")]);
            pack.arg(folder.path("set")).assert().success();

            let read = |name: String| fs::read_to_string(folder.path(&format!("set/{name}"))).ok();
            let read_test = |at| Some((read(format!("{at}.in"))?, read(format!("{at}.out"))?));
            let tests = Vec::from_iter((1..).map_while(read_test));
            let mut passed = BTreeMap::<&str, usize>::new();
            for (input, output) in &tests {
                let formulas = right_formulas(problem.name(), &judge, input, output);
                for shortcut in formulas.into_iter().chain([&**output]) {
                    *passed.entry(shortcut).or_default() += 1;
                }
            }
            let (best, most) = passed.iter().max_by_key(|(_, count)| **count).unwrap();
            let report = format!("{judge}: {best:.40?} passes {most} of {}", tests.len());
            println!("{report}");
            assert!(tests.len() >= 40 && 100 * most / tests.len() <= 25, "{report}");
            if judge == "cses-1193" {
                assert!(passed["NO\n"] >= 6, "too few labyrinths have no route");
            }
        }
    }
}
