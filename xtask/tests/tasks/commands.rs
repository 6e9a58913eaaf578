//! What a snapshot cannot hold: the files that a command writes, and its dealings with other processes.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use assert_cmd::assert::Assert;
use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{binary, command, Printed};

/// Each problem's binary and its folder of cases.
static PROBLEMS: LazyLock<Vec<(PathBuf, PathBuf)>> = LazyLock::new(|| {
    let workspace = Workspace::current().unwrap();
    let problems = workspace.lessons();
    let folders = problems.iter().map(|problem| workspace.testdata().join(problem.name()));
    problems.iter().map(|problem| binary(problem.name())).zip(folders).collect()
});

fn problem(name: &str) -> &'static (PathBuf, PathBuf) {
    PROBLEMS.iter().find(|(_, cases)| cases.ends_with(name)).unwrap()
}

/// Runs `line` in `folder`, with `$0` for the binary of problem `name`.
fn shell(name: &str, line: &str, folder: &Fixture) -> Assert {
    command("sh").args(["-c", line]).arg(&problem(name).0).current_dir(folder.path("")).assert()
}

#[test]
fn a_replay_that_gives_up_is_written_and_holds_no_markup_from_the_input() {
    let folder = Fixture::empty();
    folder.write("rules", "</script><b>a z\na aa\nz zz\n");
    let line = "$0 show rules --algo bfs --max-states 3 -o replay.html";
    shell("word-transform", line, &folder).code(3).says("--max-states");
    let page = folder.read("replay.html");
    assert!(page.contains("Gave up") && !page.contains("</script><b>"));
}

#[test]
fn every_problem_writes_a_figure_with_the_caption_of_its_drawing() {
    for (binary, cases) in &*PROBLEMS {
        let (folder, sample) = (Fixture::empty(), cases.join("sample.in"));
        let drawing = command(binary).arg("show").arg(&sample).output().unwrap().stdout;
        let caption = String::from_utf8(drawing).unwrap().lines().last().unwrap().to_owned();
        let mut show = command(binary);
        show.arg("show").arg(&sample).arg("-o").arg(folder.path("figure.svg"));
        show.assert().success().stdout("").stderr("");
        let svg = folder.read("figure.svg");
        assert!(svg.contains(&format!("<title>{caption}</title>")), "{binary:?}");
        assert!(svg.matches("</text>").count() > 10, "{binary:?}");
    }
}

#[test]
fn the_figure_of_a_very_long_solution_is_short_and_says_so() {
    let folder = Fixture::empty();
    shell("eight-puzzle", "echo 8672543x1 | $0 show --algo dfs -o long.svg", &folder).success();
    let svg = folder.read("long.svg");
    assert!(svg.len() < 100_000 && svg.contains("107803 left out"));
    assert!(svg.contains("not necessarily"));
}

#[test]
fn the_readmes_picture_is_what_its_command_makes() {
    let ((binary, cases), folder) = (problem("maze"), Fixture::empty());
    let mut show = command(binary);
    show.arg("show").arg(cases.join("rooms.in")).args(["--algo", "astar", "-o"]);
    show.arg(folder.path("rooms.png")).assert().success();
    let [made, shown] = [folder.path("rooms.png"), cases.join("rooms.png")].map(fs::read);
    assert!(made.unwrap() == shown.unwrap(), "the picture is out of date");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let line = "$0 gen --size 700 --kind comb | { $0 --print labels; echo $? >&2; } | head -c 3";
    shell("ponds", line, &Fixture::empty()).stdout("1 0").stderr("0\n");
}

#[test]
fn stress_names_each_way_to_fail_and_saves_the_smallest_input() {
    for (program, reason) in [
        ("echo 7", "wrong answer: "),
        ("sh -c 'echo broken >&2; exit 5'", "crash: "),
        ("sleep 60", "time-out: "),
        ("yes", "flood: "),
    ] {
        let folder = Fixture::empty();
        let timeout = if reason == "time-out: " { 0.05 } else { 60.0 };
        let line = format!("$0 stress --timeout {timeout} --save small -- {program}");
        let report = shell("ponds", &line, &folder).code(1).out();
        assert!(report.starts_with(reason) && report.len() < 10_000, "{report}");
        assert_eq!(folder.read("small"), "1 1\n.\n");
    }
}

#[test]
fn stress_fails_even_if_nobody_reads_why() {
    // The program waits until the reader has gone.
    let program = "sh -c 'until [ -e gone ]; do sleep 0.01; done; echo 7'";
    let line =
        format!("{{ $0 stress -- {program} 2>&1; echo $? >code; }} | {{ exec <&-; touch gone; }}");
    let folder = Fixture::empty();
    shell("ponds", &line, &folder).success();
    assert_eq!(folder.read("code"), "1\n");
}

#[test]
fn stress_saves_over_nothing_but_a_test_input() {
    let folder = Fixture::empty();
    for (name, text, code) in
        [("old", "1 2\nWW\n", 1), ("notes", "my work", 2), ("p.py", "1 1\nW\n", 2)]
    {
        folder.write(name, text);
        shell("ponds", &format!("$0 stress --save {name} -- echo 7"), &folder).code(code);
        assert_eq!(folder.read(name), if code == 1 { "1 1\n.\n" } else { text });
    }
}

#[test]
fn stress_says_why_a_right_output_is_not_enough() {
    let line = "$0 stress --timeout 0.2 --shrink 0.01 -- sh -c \"$0; sleep 60\"";
    shell("ponds", line, &Fixture::empty()).code(1).says("printed a right answer, but it");
}

#[test]
fn stress_passes_a_right_program_and_does_not_blame_a_missing_one() {
    let folder = Fixture::empty();
    shell("maze", "$0 stress --cases 20 --size 30 -- $0 --algo astar", &folder)
        .success()
        .says("20 cases");
    // Under a shell this would be two commands, and the second would leave a file.
    shell("maze", "$0 stress -- 'missing; touch file'", &folder).code(2).says("cannot run");
    assert!(!folder.path("file").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn stress_leaves_no_process_behind() {
    let folder = Fixture::empty();
    folder
        .write("program", "sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids; exec $1");
    shell("ponds", "$0 stress --cases 3 --size 5 -- sh program $0", &folder).success();
    let pids = folder.read("pids");
    assert_eq!(pids.lines().count(), 6);
    assert!(pids.lines().all(|pid| !PathBuf::from("/proc").join(pid).exists()), "{pids}");
}
