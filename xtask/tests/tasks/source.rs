//! `bundle --source`, on programs as students write them.

use std::fs;

use assert_cmd::assert::Assert;
use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{command, compile, xtask, Printed};

/// An expression for the 3 moves from 1 to 8, given a way to spell `Search`.
fn doubling(search: &str) -> String {
    format!(
        "{search}::from_fn(|&n: &u32, emit| emit((), 2 * n)).distance([1], |&n| n == 8).found()"
    )
}

/// Bundles the first of `files`.
fn bundle(files: &[(&str, &str)]) -> Assert {
    let folder = Fixture::empty();
    files.iter().for_each(|(name, text)| folder.write(name, text));
    xtask(&["bundle", "--source"]).arg(folder.path(files[0].0)).assert()
}

/// What the bundled program prints.
fn output_of(bundle: &str) -> String {
    let folder = Fixture::empty();
    command(compile(bundle, &["--edition=2021"], &folder.path(""))).assert().success().out()
}

#[test]
#[ignore = "runs rustc many times"]
fn the_examples_of_bfs_core_run_and_stay_as_written() {
    let folder = Workspace::current().unwrap().root().join("crates/bfs-core/examples");
    let examples = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    assert!(!examples.is_empty());
    for example in examples {
        let bundle = xtask(&["bundle", "--source"]).arg(&example).assert().success().out();
        assert!(bundle.starts_with(&fs::read_to_string(&example).unwrap().replace("\r\n", "\n")));
        assert!(!bundle.contains("mod bfs_input"));
        if bundle.contains("stdin()") {
            compile(&bundle, &["--edition=2021"], &Fixture::empty().path(""));
        } else {
            // An example that needs no input asserts its own answer.
            assert_ne!(output_of(&bundle), "");
        }
    }
}

#[test]
#[ignore = "runs rustc many times"]
fn a_glob_a_bom_crlf_and_inner_attributes_are_understood() {
    let program = format!(
        "//! Mine: 迷宫.\n#![deny(warnings)]\nuse bfs_core::*;\nstruct Grid;\n\
         fn main() {{ let _ = Grid; print!(\"{{:?}}\", {}); }} // no newline",
        doubling("Search")
    );
    let on_windows = format!("\u{feff}{}", program.replace('\n', "\r\n"));
    let bundle = bundle(&[("main.rs", &on_windows)]).success().out();
    assert!(bundle.starts_with(&program));
    assert_eq!(output_of(&bundle), "Some(3)");
}

#[test]
#[ignore = "slow"]
fn every_way_to_name_the_library_reaches_it() {
    let [plain, absolute, renamed, aliased] =
        ["bfs_core::Search", "::bfs_core::Search", "b::Search", "c::Search"].map(doubling);
    let program = format!(
        "extern crate bfs_core;
        extern crate bfs_core as c;
        macro_rules! solve {{ () => {{ {plain} }} }}
        mod outer {{
            pub mod inner {{
                use bfs_core as b;
                pub fn all() -> [Option<usize>; 4] {{ [solve!(), {plain}, {absolute}, {renamed}] }}
            }}
        }}
        fn main() {{
            let all = outer::inner::all().into_iter().chain([{absolute}, {aliased}]);
            print!(\"{{}} {{:?}} bfs_core::\", all.flatten().sum::<usize>(), {plain});
        }}"
    );
    let bundle = bundle(&[("main.rs", &program)]).success().out();
    assert_eq!(output_of(&bundle), "18 Some(3) bfs_core::");
}

#[test]
#[ignore = "runs rustc many times"]
fn modules_in_other_files_are_brought_in() {
    let bundle = bundle(&[
        ("main.rs", "use bfs_input;\nmod a;\nfn main() { print!(\"{}\", a::b::rows()); }"),
        ("a.rs", "//! Doc.\npub mod b;\nconst TEXT: &str = \"1\n2\";"),
        (
            "a/b/mod.rs",
            "pub fn rows() -> String {
                let rows = bfs_input::Table::new(super::TEXT).unwrap().rows().count();
                format!(\"{rows} in {:?}\", super::TEXT)
            }",
        ),
    ]);
    assert_eq!(output_of(&bundle.success().out()), r#"2 in "1\n2""#);
}

#[test]
#[ignore = "runs rustc many times"]
fn a_program_may_use_a_problem_and_keeps_what_its_unused_functions_call() {
    let program = r#"use maze::{Algo, Maze, Neighbors, Options};
#[allow(dead_code)]
fn spare(maze: &Maze) -> maze::bfs_core::Pos { maze.goal() }
fn main() {
    let maze = Maze::from_rows([".#", ".."]).unwrap();
    let report = maze.solve_with(Neighbors::Four, Options::new().algo(Algo::Bfs));
    print!("{}", report.answer().unwrap());
}
"#;
    let bundle = bundle(&[("main.rs", program)]).success().out();
    assert!(bundle.starts_with(program) && !bundle.contains("fn dijkstra"));
    assert_eq!(output_of(&bundle), "(0, 0) -> (1, 0) -> (1, 1)");
}

#[test]
fn a_source_that_cannot_be_read_is_refused_with_the_place() {
    let refused = |text| bundle(&[("main.rs", text)]).code(2).stdout("");
    refused("fn main() {\n    let = 1;\n}").says("main.rs: line 2, column 9: expected");
    refused("fn main() {").says("main.rs: line 1, column 11: a bracket");
    refused("\nmod lost;").says("line 2: the module `lost` is in neither");
    refused("#[path = \"x.rs\"] mod x;").says("#[path] cannot be bundled");
    refused("use bfs_view::Paint;").says("which judges do not have");
    xtask(&["bundle", "--source", "absent.rs"]).assert().code(2).says("cannot read absent.rs");
}

#[test]
fn what_a_judge_would_refuse_is_printed_with_exit_code_1() {
    let long = format!("// {}\nfn main() {{}}\n", "x".repeat(65_536));
    bundle(&[("main.rs", &long)]).code(1).stdout(long).says("64 KiB");

    let leaning = "fn main() { include_str!(\"words\"); }";
    bundle(&[("main.rs", leaning), ("words", "")]).code(1).says("does not compile by itself");
}
