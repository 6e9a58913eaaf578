//! `bundle PROBLEM`, on the real problems.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{binary, command, compile, possible_values, xtask, Printed};

const MOST_LINES: usize = 160;

/// The methods that LeetCode calls.
const SIGNATURES: [(&str, &str); 5] = [
    ("leetcode-200", "num_islands(grid: Vec<Vec<char>>) -> i32"),
    ("leetcode-542", "update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>>"),
    ("leetcode-773", "sliding_puzzle(board: Vec<Vec<i32>>) -> i32"),
    ("leetcode-1091", "shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32"),
    ("leetcode-1824", "min_side_jumps(obstacles: Vec<i32>) -> i32"),
];

fn any_problem() -> String {
    Workspace::current().unwrap().lessons()[0].name().to_owned()
}

#[test]
fn an_unknown_judge_or_algorithm_is_refused_with_the_known_ones() {
    for (flag, list) in [("--as", "the judges are "), ("--algo", "the algorithms are ")] {
        xtask(&["bundle", &any_problem(), flag, "\"); //"]).assert().code(2).stdout("").says(list);
    }
}

#[test]
fn bad_usage_is_refused() {
    xtask(&["bundle"]).assert().code(2).says("<PROBLEM>");
    xtask(&["bundle", "nothing"]).assert().code(2).says(&any_problem());
    xtask(&["bundle", "--source", "a.rs", "--as", "b"])
        .assert()
        .code(2)
        .says("cannot be used with");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut bundle = Command::new(env!("CARGO_BIN_EXE_xtask"));
    bundle.args(["bundle", &any_problem()]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = bundle.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn the_bundles_know_the_judges_and_algorithms_of_the_commands() {
    for problem in Workspace::current().unwrap().lessons() {
        for flag in ["--as", "--algo"] {
            let complaint = xtask(&["bundle", problem.name(), flag, "?"]).assert().code(2).err();
            let (_, known) = complaint.trim_end().rsplit_once(" are ").unwrap();
            let mut known = Vec::from_iter(known.split(", "));
            let mut offered = possible_values(&binary(problem.name()), &[flag]);
            known.sort_unstable();
            offered.sort_unstable();
            assert_eq!(known, offered, "{}", problem.name());
        }
    }
}

#[test]
fn the_lessons_own_algorithm_gives_its_program_by_hand() {
    let lesson = Workspace::current().unwrap().root().join("crates/maze/examples/maze_by_hand.rs");
    let lesson = fs::read_to_string(lesson).unwrap().replace("\r\n", "\n").replace("//!", "//");
    let hand_in = xtask(&["bundle", "maze", "--algo", "bfs"]).assert().success().stderr("").out();
    assert!(hand_in.ends_with(&lesson), "{hand_in}");
}

/// Runs `test` on each problem's name and binary, two at a time.
fn for_each_problem(test: fn(&str, &Path)) {
    let workspace = Workspace::current().unwrap();
    let problems = workspace.lessons();
    let all = Vec::from_iter(problems.iter().zip(workspace.build(&problems).unwrap()));
    thread::scope(|scope| {
        for half in all.chunks(all.len().div_ceil(2)) {
            scope.spawn(move || half.iter().for_each(|(it, binary)| test(it.name(), binary)));
        }
    });
}

#[test]
#[ignore = "compiles and stresses a hand-in for each judge"]
fn every_hand_in_is_short_compiles_in_every_edition_and_passes_stress() {
    for_each_problem(|problem, binary| {
        let judges = possible_values(binary, &["--as"]);
        for flags in judges.iter().map(|judge| vec!["--as", judge]).chain([Vec::new()]) {
            let judge = flags.last().copied().unwrap_or_default();
            let made = xtask(&["bundle", problem]).args(&flags).assert().success();
            let lacks_rust = ["poj-", "hdu-", "usaco-"].iter().any(|site| judge.starts_with(site));
            assert_eq!(made.err().contains("does not list Rust"), lacks_rust, "{judge}");
            let (source, folder) = (made.out(), Fixture::empty());
            assert!(source.lines().count() <= MOST_LINES && !source.contains("mod "), "{source}");

            let is_leetcode = judge.starts_with("leetcode-");
            folder.write("bare.rs", &source);
            let source = if is_leetcode { in_harness(&source, judge) } else { source };
            for edition in ["--edition=2018", "--edition=2021"].into_iter().chain(newest_edition())
            {
                compile(&source, &[edition, "--emit=metadata"], &folder.path(""));
            }
            // No edition at all means 2015. One second is the least that any of the judges allows.
            let program = compile(&source, &["-O"], &folder.path(""));
            let mut stress = command(binary);
            stress.arg("stress").args(&flags).args(["--cases", "50", "--timeout", "1"]);
            if is_leetcode {
                stress.arg(folder.path("bare.rs")).assert().success();
            } else {
                stress.arg("--").arg(&program).assert().success();
                let input = command(binary).arg("gen").args(&flags).assert().success().out();
                let run = |input: String| command(&program).write_stdin(input).assert();
                let untidy = input.replace(' ', "  ").replace('\n', " \r\n");
                run(format!("\u{feff}\n {untidy}\t\n")).success().stdout(run(input.clone()).out());
                for bad in [String::new(), input + "?\n"] {
                    run(bad).code(2).stdout("").says("expected ");
                }
            }
        }
    });
}

#[test]
#[ignore = "runs rustc many times"]
fn a_bundle_of_another_algorithm_fits_and_answers_rightly() {
    for_each_problem(|problem, binary| {
        let mut bundles = possible_values(binary, &["--algo"])
            .into_iter()
            .map(|algo| {
                (xtask(&["bundle", problem, "--algo", &algo]).assert().success().out(), algo)
            })
            .filter(|(source, _)| source.contains("mod bfs_core"))
            .peekable();
        assert!(bundles.peek().is_some(), "{problem}");
        // A bundle takes seconds to make, so as a rule one algorithm stands for the others.
        let count = if env::var_os("BUNDLE_EVERY_ALGO").is_some() { usize::MAX } else { 1 };
        for (source, algo) in bundles.take(count) {
            println!("{problem} --algo {algo}: {} bytes", source.len());
            let folder = Fixture::empty();
            if let Some(edition) = newest_edition() {
                compile(&source, &[edition, "--emit=metadata"], &folder.path(""));
            }
            let program = compile(&source, &["--edition=2021"], &folder.path(""));
            // These two promise no shortest answer, which `stress` would ask for.
            if ["dfs", "greedy"].contains(&&*algo) {
                let input = command(binary).args(["gen", "--size", "3"]).assert().success().out();
                command(&program).write_stdin(input).assert().success().stderr("");
                continue;
            }
            let mut stress = command(binary);
            stress.args(["stress", "--cases", "20", "--size", "8", "--timeout", "20", "--"]);
            stress.arg(&program).assert().success();
        }
    });
}

/// Edition 2024, unless `BUNDLE_RUSTC` names a compiler, which may be too old for it.
fn newest_edition() -> Option<&'static str> {
    env::var_os("BUNDLE_RUSTC").is_none().then_some("--edition=2024")
}

/// `source` as LeetCode runs it: among that judge's own `Solution` and `main`.
fn in_harness(source: &str, judge: &str) -> String {
    assert!(!source.contains("fn main") && !source.contains("\nstruct Solution"), "{judge}");
    let (_, signature) = SIGNATURES.iter().find(|(name, _)| *name == judge).expect(judge);
    assert!(source.contains(&format!("pub fn {signature} {{")), "{judge}");
    let method = signature.split('(').next().unwrap();
    let driver = include_str!("../../../crates/bfs-cli/src/program/drivers/driver.rs");
    format!("struct Solution;\n{source}\n{}", driver.replace("METHOD", method))
}
