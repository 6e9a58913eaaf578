//! `bundle PROBLEM`, on the real problems.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{command, compile, xtask, Printed};

/// No flag at all means edition 2015.
const EDITIONS: [&[&str]; 3] = [&[], &["--edition=2018"], &["--edition=2021"]];

fn any_problem() -> String {
    Workspace::current().unwrap().problems()[0].name().to_owned()
}

#[test]
fn a_bundle_is_the_same_each_time_and_keeps_its_comments() {
    let bundle = || xtask(&["bundle", &any_problem()]).assert().success().out();
    let first = bundle();
    assert_eq!(first, bundle());
    assert!(first.lines().filter(|line| line.trim_start().starts_with("// ")).count() > 4);
    assert!(!first.contains("clap") && !first.contains("#[test]"));
}

#[test]
fn an_unknown_judge_is_refused_with_the_known_ones() {
    let problem = any_problem();
    let refusal = xtask(&["bundle", &problem, "--as", "\"); //"]).assert().code(2).stdout("").err();
    let (_, known) = refusal.trim_end().split_once("the judges are ").unwrap();
    let judge = known.split(", ").last().unwrap();
    let bundle = xtask(&["bundle", &problem, "--as", judge]).assert().success();
    bundle.says(&format!("rules_named(JUDGES, {judge:?})"));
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
#[ignore = "compiles and runs a bundle for each judge"]
fn every_bundle_fits_compiles_and_answers_as_its_binary_does() {
    let workspace = Workspace::current().unwrap();
    let problems = workspace.problems();
    assert!(!problems.is_empty());
    for (problem, binary) in problems.iter().zip(workspace.build(&problems).unwrap()) {
        let judges = possible_values(&binary, &["--as"]);
        let rules = judges.iter().map(|judge| vec!["--as", judge]);
        for rules in [Vec::new()].into_iter().chain(rules) {
            let source = xtask(&["bundle", problem.name()]).args(&rules).assert().success().out();
            println!("{} {}: {} bytes", problem.name(), rules.join(" "), source.len());
            assert!(source.len() < 65_536);

            // The bundles of one problem differ in a line, so only one needs every edition.
            for flags in if rules.is_empty() { &EDITIONS[..] } else { &EDITIONS[..1] } {
                let folder = Fixture::empty();
                let bundle = compile(&source, flags, &folder.path(""));
                Rivals { binary: &binary, bundle, rules: &rules, folder }.compare();
            }
        }
    }
}

/// A problem's real binary and its bundle.
struct Rivals<'a> {
    binary: &'a Path,
    bundle: PathBuf,
    rules: &'a [&'a str],
    folder: Fixture,
}

impl Rivals<'_> {
    fn compare(&self) {
        for kind in possible_values(self.binary, &["gen", "--kind"]) {
            for seed in ["1", "2"] {
                self.compare_on(&self.real(&["gen", "--kind", &kind, "--seed", seed], ""));
            }
        }
        command(&self.bundle).write_stdin("").assert().code(2).stdout("").says("error: line 1");
    }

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
        binary.args(args).args(self.rules).current_dir(self.folder.path(""));
        binary.write_stdin(input).assert().success().out()
    }
}

/// The values of a flag, from the binary's complaint about a wrong one.
fn possible_values(binary: &Path, flag: &[&str]) -> Vec<String> {
    let complaint = command(binary).args(flag).arg("?").env("NO_COLOR", "1").assert().code(2).err();
    let (_, rest) = complaint.split_once("[possible values: ").unwrap();
    rest.split_once(']').unwrap().0.split(',').map(|value| value.trim().to_owned()).collect()
}
