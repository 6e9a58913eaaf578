//! `export`, on the real problems.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use walkdir::WalkDir;
use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{command, xtask, Printed};

fn export(problem: &str, folder: &Path) -> Assert {
    xtask(&["export", problem]).arg(folder).assert()
}

/// Each package's checksum, which stands for its name and version.
fn locked(project: &Path) -> HashSet<String> {
    let lock = fs::read_to_string(project.join("Cargo.lock")).unwrap();
    lock.lines().filter(|line| line.starts_with("checksum")).map(str::to_owned).collect()
}

#[test]
fn an_export_holds_one_problem_and_a_part_of_our_lock_file() {
    let (workspace, folder) = (Workspace::current().unwrap(), Fixture::empty());
    let (problems, project) = (workspace.lessons(), folder.path(""));
    export(problems[0].name(), &project).success();

    for (index, problem) in problems.iter().enumerate() {
        for home in ["crates", "testdata"] {
            assert_eq!(project.join(home).join(problem.name()).exists(), index == 0);
        }
    }
    let names = WalkDir::new(&project).into_iter().map(|it| it.unwrap().file_name().to_owned());
    let names = HashSet::<_>::from_iter(names.flat_map(|name| name.into_string()));
    assert!(["browser", "node_modules", "target", "xtask"].iter().all(|it| !names.contains(*it)));
    assert!(!folder.read("README.md").contains("{{"));

    let (theirs, ours) = (locked(&project), locked(workspace.root()));
    assert!(!theirs.is_empty() && theirs.is_subset(&ours) && theirs != ours);
}

#[test]
fn a_file_or_a_folder_that_is_not_empty_is_refused() {
    let fixture = Fixture::workspace();
    fixture.xtask(&["export", "echo", "mine"]).assert().code(2).says("no library");
    fixture.write("crates/echo/src/lib.rs", "");
    fixture.write("mine/.notes", "precious");
    fixture.xtask(&["export", "echo", "mine"]).assert().code(2).says("mine is not empty");
    fixture.xtask(&["export", "echo", "mine/.notes"]).assert().code(2).says("is a file");
    assert_eq!(fixture.read("mine/.notes"), "precious");
    assert_eq!(fs::read_dir(fixture.path("mine")).unwrap().count(), 1);
}

#[test]
fn a_failed_export_leaves_nothing() {
    let fixture = Fixture::workspace();
    fixture.add_problem("untried");
    fixture.write("crates/untried/src/lib.rs", "");
    fixture.xtask(&["export", "untried", "out"]).assert().code(2).says("has no cases");
    fixture.xtask(&["export", "ecco", "out"]).assert().code(2).says("the problems are echo");
    assert!(!fixture.path("out").exists());
}

#[test]
#[ignore = "builds a project and all its dependencies"]
fn an_export_builds_runs_and_tests_inside_another_workspace() {
    let workspace = Workspace::current().unwrap();
    let problem = workspace.lessons().last().unwrap().name();
    let outer = Fixture::workspace();
    export(problem, &outer.path("homework/one")).success();

    let cargo = |args: &str| {
        let mut cargo = command(env!("CARGO"));
        // A target folder that outlives the test spares the next run the dependencies.
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("export"));
        cargo.args(args.split(' ')).current_dir(outer.path("homework/one")).assert()
    };
    let cases_ran = "every_case_matches_its_snapshot ... ok";
    assert!(!cargo("test --locked").success().says(cases_ran).err().contains("warning"));
    cargo("run --locked -- --version").success().says(problem);
    cargo("test --locked --no-default-features").success().says("test result: ok");

    outer.write(&format!("homework/one/testdata/{problem}/unblessed.in"), "");
    cargo("test --test testdata").failure().says("unblessed: no snapshot");
}

#[test]
fn a_library_export_has_no_command_line() {
    let workspace = Workspace::current().unwrap();
    for problem in workspace.lessons() {
        let folder = Fixture::empty();
        xtask(&["export", "--lib", problem.name()]).arg(folder.path("")).assert().success();
        assert_eq!(fs::read_dir(folder.path("crates")).unwrap().count(), 3);
        let home = folder.path("crates").join(problem.name());
        assert!(home.join("tests").exists() && home.join("examples").exists());
        assert!(!home.join("src/cli").exists() && !folder.path("testdata").exists());
        assert!(
            !folder.read("Cargo.lock").contains("clap") && !folder.read("README.md").contains("{{")
        );
    }
}

#[test]
#[ignore = "builds a project"]
fn a_library_export_is_formatted_and_passes_its_tests() {
    let (workspace, folder) = (Workspace::current().unwrap(), Fixture::empty());
    let problem = workspace.lessons()[0].name();
    xtask(&["export", "--lib", problem]).arg(folder.path("")).assert().success();
    let example = format!("build --example {}_by_hand", problem.replace('-', "_"));
    for args in ["test --locked", "fmt --check", &example] {
        let mut cargo = command(env!("CARGO"));
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("export"));
        let finished = cargo.args(args.split(' ')).current_dir(folder.path("")).assert().success();
        assert!(!finished.err().contains("warning"), "{}", finished.err());
    }
}
