//! `cargo xtask new`: the project that it writes, used as its README says.

use std::fs;

use crate::run::{command, xtask, Printed};

#[test]
fn the_source_has_at_most_eighty_lines_of_code() {
    let source = include_str!("../../../crates/bfs-cli/examples/warehouse.rs");
    let code = source.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with("//"));
    assert!(code.count() <= 80);
}

#[test]
fn nothing_is_replaced_and_a_name_must_suit_cargo() {
    let folder = tempfile::tempdir().unwrap();
    let new = |name: &str| xtask(&["new"]).arg(folder.path().join(name)).assert().code(2);
    fs::create_dir(folder.path().join("mine")).unwrap();
    fs::write(folder.path().join("mine/notes"), "kept").unwrap();
    new("mine").says("not empty");
    new("my puzzle").says("letters, digits");
    new("maze").says("already");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_url_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let (project, url) = (folder.path().join("mine"), "https://example.org/\"a\"\n[b]");
    xtask(&["new", "--git", url]).arg(&project).assert().success();
    let manifest = fs::read_to_string(project.join("Cargo.toml")).unwrap();
    let manifest: toml_edit::DocumentMut = manifest.parse().unwrap();
    assert_eq!(manifest["dependencies"]["bfs-core"]["git"].as_str(), Some(url));
}

#[test]
#[ignore = "builds a project"]
fn every_command_of_the_readme_works() {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path().join("rush-hour");
    xtask(&["new"]).arg(&project).assert().success();
    let solution = include_str!("../students/warehouse.py");
    fs::create_dir_all(project.join("hand-ins/ann")).unwrap();
    fs::write(project.join("hand-ins/ann/main.py"), solution).unwrap();
    fs::write(project.join("solution.py"), solution).unwrap();
    fs::write(project.join("answer.txt"), "6").unwrap();

    let readme = fs::read_to_string(project.join("README.md")).unwrap();
    let mut printed = String::new();
    for line in readme.lines().filter_map(|line| line.strip_prefix("cargo ")) {
        let mut cargo = command(env!("CARGO"));
        cargo.args(line.split('#').next().unwrap().split_whitespace()).current_dir(&project);
        printed +=
            &cargo.env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR")).assert().success().out();
    }
    for text in ["6\n6\nright\ndown\nleft\n", "6 moves", "\nok\nok: ", ",100,accepted", "1 passed"]
    {
        assert!(printed.contains(text), "expected {text:?} in:\n{printed}");
    }
    assert!(project.join("replay.html").is_file() && project.join("tests/1.in").is_file());
}
