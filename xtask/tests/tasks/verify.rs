//! `verify`, on a workspace whose one problem prints its input.

use std::fs;

use crate::fixture::Fixture;
use crate::run::Printed;

const INPUT: &str = "testdata/echo/answer.in";
const SNAPSHOT: &str = "testdata/echo/answer.snap";

#[test]
fn a_clean_workspace_passes_from_any_folder() {
    let fixture = Fixture::workspace();
    for folder in ["", "crates/echo/src", "testdata"] {
        let run = fixture.xtask(&["verify"]).current_dir(fixture.path(folder)).assert();
        run.success().stdout("echo               1 case   ok\n");
    }
}

#[test]
fn every_difference_and_every_stray_file_fails() {
    let fixture = Fixture::workspace();
    for (file, text, complaint) in [
        (INPUT, "43\n", "    -42\n    +43\n"),
        (INPUT, "42", "+=== no newline at the end"),
        (INPUT, "42 \n", r"+42\x20"),
        (INPUT, "42\r\n", r"+42\r"),
        (INPUT, "", "+no input\n    +=== exit code 2"),
        (SNAPSHOT, "", "FAIL testdata"),
        ("testdata/echo/new.in", "1\n", "new.in: no snapshot"),
        ("testdata/echo/old.snap", "", "old.snap: an orphan"),
        ("testdata/echo/old.args", "", "old.args: an orphan"),
        ("testdata/echo/answer.args", "'a", "answer.args ends inside a quote"),
        ("testdata/ecco/answer.in", "", "ecco: no problem has this name"),
    ] {
        let before = fs::read(fixture.path(file));
        fixture.write(file, text);
        fixture.xtask(&["verify"]).assert().code(1).says(complaint);
        let path = fixture.path(file);
        before.map_or_else(|_| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
    }
}

#[test]
fn a_problem_without_cases_fails_unless_others_are_named() {
    let fixture = Fixture::workspace();
    fixture.add_problem("untried");
    fixture.xtask(&["verify"]).assert().code(1).says("untried: no cases");
    fixture.xtask(&["verify", "--bless"]).assert().code(1).says("untried: no cases");
    fixture.xtask(&["verify", "echo"]).assert().success();
}

#[test]
fn an_unknown_problem_is_refused() {
    let run = Fixture::workspace().xtask(&["verify", "ecco"]).assert();
    run.code(2).says("the problems are echo");
}

#[test]
fn instas_variables_neither_pass_nor_rewrite_a_mismatch() {
    let fixture = Fixture::workspace();
    let before = fixture.read(SNAPSHOT);
    fixture.write(INPUT, "43\n");
    let orders =
        [("INSTA_FORCE_PASS", "1"), ("INSTA_FORCE_UPDATE", "1"), ("INSTA_UPDATE", "always")];
    fixture.xtask(&["verify"]).envs(orders).assert().code(1);
    assert_eq!(fixture.read(SNAPSHOT), before);
    assert_eq!(fs::read_dir(fixture.path("testdata/echo")).unwrap().count(), 2);
}

#[test]
fn bless_writes_what_changed_and_removes_orphaned_snapshots() {
    let fixture = Fixture::workspace();
    fixture.write(INPUT, "43");
    fixture.write("testdata/echo/v1.2.in", "7\n");
    fixture.write("testdata/echo/v1.2.args", "--to 'a b'\n");
    fixture.write("testdata/echo/old.snap", "");

    let mut bless = fixture.xtask(&["verify", "--bless"]);
    bless.current_dir(fixture.path("crates")).envs([("INSTA_UPDATE", "no"), ("CI", "true")]);
    bless.assert().success();

    assert!(fixture.read(SNAPSHOT).contains("=== stdout\n43\n=== no newline at the end\n"));
    assert!(fixture.read("testdata/echo/v1.2.snap").contains("=== stdout\n--to\na b\n7\n"));
    assert!(!fixture.path("testdata/echo/old.snap").exists());
    fixture.xtask(&["verify"]).assert().success();
}

#[test]
fn bless_keeps_orphaned_arguments() {
    let fixture = Fixture::workspace();
    fixture.write("testdata/echo/old.args", "--typed");
    fixture.xtask(&["verify", "--bless"]).assert().code(1);
    assert_eq!(fixture.read("testdata/echo/old.args"), "--typed");
}
