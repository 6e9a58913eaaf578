//! `bundle PROBLEM`, on the real problems.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::{env, thread};

use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{command, compile, xtask, Printed};

/// The methods that LeetCode calls.
const SIGNATURES: [(&str, &str); 5] = [
    ("leetcode-200", "num_islands(grid: Vec<Vec<char>>) -> i32"),
    ("leetcode-542", "update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>>"),
    ("leetcode-773", "sliding_puzzle(board: Vec<Vec<i32>>) -> i32"),
    ("leetcode-1091", "shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32"),
    ("leetcode-1824", "min_side_jumps(obstacles: Vec<i32>) -> i32"),
];

fn any_problem() -> String {
    Workspace::current().unwrap().problems()[0].name().to_owned()
}

#[test]
#[ignore = "makes a bundle twice"]
fn a_bundle_is_the_same_each_time_and_keeps_its_comments() {
    let bundle = || xtask(&["bundle", &any_problem()]).assert().success().out();
    let first = bundle();
    assert_eq!(first, bundle());
    assert!(first.lines().filter(|line| line.trim_start().starts_with("// ")).count() > 4);
    assert!(!first.contains("clap") && !first.contains("#[test]"));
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
#[ignore = "makes a bundle"]
fn a_closed_pipe_ends_quietly() {
    let mut bundle = Command::new(env!("CARGO_BIN_EXE_xtask"));
    bundle.args(["bundle", &any_problem()]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = bundle.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[ignore = "compiles and runs a bundle for each judge and problem"]
fn every_bundle_fits_compiles_and_answers_as_its_binary_does() {
    let workspace = Workspace::current().unwrap();
    let problems = workspace.problems();
    assert!(!problems.is_empty());
    let binaries = workspace.build(&problems).unwrap();
    let mut waiting = Vec::new();
    for (problem, binary) in problems.iter().zip(&binaries) {
        let mut algos = possible_values(binary, &["--algo"]);
        // A bundle takes seconds to make, so as a rule one algorithm stands for the others.
        if env::var_os("BUNDLE_EVERY_ALGO").is_none() {
            algos = vec![algos.swap_remove(1)];
        }
        let algos = algos.into_iter().map(|algo| vec!["--algo".into(), algo]);
        let judges = possible_values(binary, &["--as"]).into_iter();
        let judges = judges.map(|judge| vec!["--as".into(), judge]);
        let choices = algos.chain(judges).chain([Vec::new()]);
        waiting.extend(choices.map(|choice| (problem.name(), binary, choice)));
    }
    // The judges are taken first, from the end.
    waiting.sort_by_key(|(_, _, choice)| choice.first().cloned());
    let waiting = Mutex::new(waiting);
    let next = || waiting.lock().unwrap().pop();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some((problem, binary, choice)) = next() {
                    try_bundle(problem, binary, &choice);
                }
            });
        }
    });
}

fn try_bundle(problem: &str, binary: &Path, choice: &[String]) {
    let made = xtask(&["bundle", problem]).args(choice).assert().success();
    let mut source = made.out();
    let [flag, value] = [0, 1].map(|at| choice.get(at).map_or("", String::as_str));
    let name = format!("{problem} {flag} {value}");
    println!("{name}: {} bytes, {} lines", source.len(), source.lines().count());

    assert!(source.len() <= if value == "spoj-bitmap" { 50_000 } else { 65_535 }, "{name}");
    assert!(source.lines().all(|line| line.chars().count() <= 130), "{name}");
    assert!(source.contains("Licence: MIT OR Apache-2.0"), "{name}");
    let lacks_rust = ["poj-", "hdu-", "usaco-"].iter().any(|site| value.starts_with(site));
    assert_eq!(made.err().contains("does not list Rust"), lacks_rust, "{name}");
    if flag != "--algo" {
        // The lesson's search is there, and no engine that the lesson does not run.
        assert!(source.contains("mod search") && source.contains("mod engines"), "{name}");
        let engines = ["fn breadth_first", "fn zero_one", "fn bidirectional", "fn best_first"];
        assert_eq!(engines.iter().filter(|it| source.contains(*it)).count(), 1, "{name}");
    } else {
        assert!(source.contains(&format!("Algorithm: {value}.")), "{name}");
    }

    let is_leetcode = value.starts_with("leetcode-");
    if is_leetcode {
        source = in_harness(&source, value);
    }
    let folder = Fixture::empty();
    for edition in ["--edition=2018", "--edition=2021"] {
        compile(&source, &[edition, "--emit=metadata"], &folder.path(""));
    }
    // No flag at all means edition 2015.
    let bundle = compile(&source, &[], &folder.path(""));
    let rivals = Rivals { binary, bundle, choice, folder };
    for kind in possible_values(binary, &["gen", "--kind"]) {
        for seed in ["1", "2"] {
            rivals.compare_on(&rivals.real(&["gen", "--kind", &kind, "--seed", seed], ""));
        }
    }
    if !is_leetcode {
        let input = rivals.real(&["gen"], "");
        let run = |input: String| command(&rivals.bundle).write_stdin(input).assert();
        let untidy = format!("\u{feff}\n {}\t\n", input.replace(' ', "  ").replace('\n', " \r\n"));
        run(untidy).success().stdout(run(input.clone()).out());
        run(String::new()).code(2).stdout("").says("error: ");
        run(input + "?\n").code(2).stdout("").says("error: line ");
    }
}

/// `source` as LeetCode runs it: among that judge's own `Solution` and `main`.
fn in_harness(source: &str, judge: &str) -> String {
    assert!(!source.contains("fn main") && !source.contains("\nstruct Solution"), "{judge}");
    let (_, signature) = SIGNATURES.iter().find(|(name, _)| *name == judge).expect(judge);
    assert!(source.contains(&format!("pub fn {signature} {{")), "{judge}");
    let method = signature.split('(').next().unwrap();
    let harness = include_str!("../../templates/bundle_leetcode.rs").replace("METHOD", method);
    format!("struct Solution;\n{source}\n{harness}")
}

/// A problem's real binary and its bundle.
struct Rivals<'a> {
    binary: &'a Path,
    bundle: PathBuf,
    choice: &'a [String],
    folder: Fixture,
}

impl Rivals<'_> {
    fn compare_on(&self, input: &str) {
        let answer = command(&self.bundle).write_stdin(input).assert().success().stderr("").out();
        // Where several answers are right, the binary's fastest method may pick another.
        if answer != self.real(&[], input) {
            self.folder.write("input", input);
            self.real(&["check", "input", "-"], &answer);
        }
    }

    /// What the binary prints. It must succeed.
    fn real(&self, args: &[&str], input: &str) -> String {
        let mut binary = command(self.binary);
        binary.args(args).args(self.choice).current_dir(self.folder.path(""));
        binary.write_stdin(input).assert().success().out()
    }
}

/// The values of a flag, from the binary's complaint about a wrong one.
fn possible_values(binary: &Path, flag: &[&str]) -> Vec<String> {
    let complaint = command(binary).args(flag).arg("?").env("NO_COLOR", "1").assert().code(2).err();
    let (_, rest) = complaint.split_once("[possible values: ").unwrap();
    rest.split_once(']').unwrap().0.split(',').map(|value| value.trim().to_owned()).collect()
}
