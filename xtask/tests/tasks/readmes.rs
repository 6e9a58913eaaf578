//! The `console` blocks of every README are run, and must print what they show.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use similar::TextDiff;
use walkdir::WalkDir;
use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{binary, command, Printed};

#[test]
fn every_console_block_prints_what_it_shows() {
    let workspace = Workspace::current().unwrap();
    let any_binary = binary(workspace.problems()[0].name());
    let (mut count, mut failures) = (0, Vec::new());
    for readme in readmes(workspace.root()) {
        for Block { line, shown } in blocks(&fs::read_to_string(&readme).unwrap()) {
            let actual = replay(&shown, any_binary.parent().unwrap(), &workspace.testdata());
            if !agrees(&shown, &actual) {
                let diff = TextDiff::from_lines(&shown, &actual).unified_diff().to_string();
                failures.push(format!("{}:{line}: - shown, + actual\n{diff}", readme.display()));
            }
            count += 1;
        }
    }
    assert!(count > 0, "no README has a console block");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn readmes(root: &Path) -> Vec<PathBuf> {
    let is_ours =
        |name: &str| !name.starts_with('.') && !["target", "node_modules"].contains(&name);
    let walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| entry.file_name().to_str().is_some_and(is_ours))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.ends_with("README.md"))
        .collect()
}

struct Block {
    line: usize,
    shown: String,
}

fn blocks(markdown: &str) -> Vec<Block> {
    let (mut lines, mut blocks) = (markdown.lines().zip(1..), Vec::new());
    while let Some((fence, line)) = lines.find(|(text, _)| text.trim() == "```console") {
        // A block in a list is indented, as its fence is.
        let margin = &fence[..fence.len() - fence.trim_start().len()];
        let body = lines.by_ref().map(|(text, _)| text).take_while(|text| text.trim() != "```");
        let shown = body.map(|text| text.strip_prefix(margin).unwrap_or(text).to_owned() + "\n");
        blocks.push(Block { line, shown: shown.collect() });
    }
    blocks
}

/// What a terminal would show after the commands of a block, prompts included.
fn replay(shown: &str, binaries: &Path, testdata: &Path) -> String {
    let mut script = "exec 2>&1\n".to_owned();
    for typed in shown.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let typed = shlex::try_quote(typed).unwrap();
        // Printing the prompt must not change what `$?` says of the command before it.
        script += &format!("last=$?; printf '$ %s\\n' {typed}; (exit $last); eval {typed}\n");
    }
    let folder = Fixture::empty();
    command("cp").arg("-R").arg(testdata).arg(folder.path("testdata")).assert().success();
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([binaries.into()].into_iter().chain(env::split_paths(&path)));

    let mut shell = command("sh");
    shell.args(["-c", &script]).current_dir(folder.path("")).timeout(Duration::from_secs(120));
    shell.env("PATH", path.unwrap()).envs([("NO_COLOR", "1"), ("COLUMNS", "100")]);
    let finished = shell.assert();
    assert!(finished.get_output().status.code().is_some(), "this block never ended:\n{shown}");
    finished.out()
}

/// Whether the texts are the same, where a line `...` stands for any number of lines.
fn agrees(shown: &str, actual: &str) -> bool {
    let [shown, actual] = [shown, actual].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    // After each shown line, every number of actual lines that can have been used up.
    let mut ends = vec![0];
    for line in &shown {
        ends = match (*line, ends.first()) {
            ("...\n", Some(&first)) => Vec::from_iter(first..=actual.len()),
            _ => ends
                .into_iter()
                .filter(|&at| actual.get(at) == Some(line))
                .map(|at| at + 1)
                .collect(),
        };
    }
    shown.first().is_some_and(|line| line.starts_with("$ ")) && ends.contains(&actual.len())
}

#[test]
fn a_block_shares_a_folder_and_shows_errors_and_exit_codes() {
    let markdown = "```sh\n$ false\n```\n- a list\n  ```console\n  $ echo \"it's\" > f\n  \
                    $ cat f >&2; sh -c 'exit 3'\n  it's\n  $ echo $?\n  3\n  $ ls testdata\n  case\n  ```\n";
    let [Block { line: 5, shown }] = &blocks(markdown)[..] else { panic!("expected one block") };
    let testdata = Fixture::empty();
    testdata.write("case", "");
    assert_eq!(&replay(shown, &testdata.path(""), &testdata.path("")), shown);
}

#[test]
fn only_dots_excuse_a_difference() {
    let actual = "$ a\n1\n2\n3\n";
    for shown in [actual, "$ a\n...\n", "$ a\n1\n...\n3\n", "$ a\n1\n...\n2\n3\n...\n"] {
        assert!(agrees(shown, actual), "{shown}");
    }
    for shown in ["$ a\n1\n2\n", "$ a\n1 \n2\n3\n", "$ a\n...\n2\n", "$ a\n...\n4\n...\n", "...\n"]
    {
        assert!(!agrees(shown, actual), "{shown}");
    }
}
