//! `grade` on single files and odd downloads. `class.rs` has a whole class.

use std::io::Write;

use assert_cmd::assert::Assert;
use serde_json::Value;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::fixture::Fixture;
use crate::run::{binary, command, Printed};

/// Counts ponds.
pub const PYTHON: &str = "\
rows = open(0).read().split()[2:]
wet = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == 'W'}
count = 0
while wet:
    count, pond = count + 1, [wet.pop()]
    for r, c in pond:
        near = wet & {(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)}
        wet -= near
        pond += near
print(count)
";

/// A folder with `files`, and with four tests whose answers are 1, 0, 1 and 2.
pub fn course(files: &[(&str, &str)]) -> Fixture {
    let folder = Fixture::empty();
    let tests =
        [("1 1\nW\n", "1"), ("1 1\n.\n", "0"), ("2 2\nW.\n.W\n", "1"), ("1 5\nWW..W\n", "2")];
    for (number, (input, answer)) in (1..).zip(tests) {
        folder.write(&format!("tests/{number}.in"), input);
        folder.write(&format!("tests/{number}.out"), answer);
    }
    files.iter().for_each(|(name, text)| folder.write(name, text));
    folder
}

pub fn zip(files: &[(impl ToString, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.to_string(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn rows(done: &Assert) -> Vec<Value> {
    done.out().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Runs `line` in `folder`, with `$GRADE` for the start of the command.
fn shell(line: &str, folder: &Fixture) -> Assert {
    let mut shell = command("sh");
    shell.arg("-c").arg(line.replace("$GRADE", "\"$0\" grade --tests tests")).arg(binary("ponds"));
    shell.current_dir(folder.path("")).assert()
}

#[test]
fn tests_that_were_made_under_other_rules_are_refused() {
    let line = "$GRADE --trust --neighbors 4 lost.c";
    shell(line, &course(&[])).code(2).says("3.out: this is no right answer");
}

#[test]
fn what_cannot_be_marked_gets_no_score() {
    let main = |value| format!("int main() {{ return {value}; }}");
    let folder =
        course(&[("two/a.c", &main(0)), ("two/b.c", &main(1)), ("=x.pdf", ""), ("cut.zip", "PK")]);
    let nested = (0..5).fold(zip(&[("a.py", PYTHON)]), |inner, _| zip(&[("again.zip", inner)]));
    std::fs::write(folder.path("nested.zip"), nested).unwrap();
    let many = Vec::from_iter((0..1001).map(|number| (format!("{number}.py"), "")));
    std::fs::write(folder.path("many.zip"), zip(&many)).unwrap();
    shell(
        "CC=missing $GRADE --trust two two/a.c =x.pdf lost.rs cut.zip nested.zip many.zip",
        &folder,
    )
    .success()
    .says("submission,score,verdict,passed,tests,first_failure,reason,student,id\n")
    .says("two,,not run,,4,,\"cannot tell which of these is the program: a.c, b.c\",two,\n")
    .says("two/a.c,,not run,,4,,cannot run `missing`")
    .says("'=x.pdf,,not run,")
    .says("lost.rs,,not run,")
    .says("cut.zip,,not run,")
    .says("too many zips")
    .says("may have 1000 files")
    .says("no score for 7 students");
    shell("CC=false $GRADE --trust two/a.c", &folder).says("a.c,,not run,,4,,even a trivial ok.c");
}

#[test]
fn a_table_that_cannot_be_written_is_a_failure() {
    shell("$GRADE --trust lost.c >/dev/full", &course(&[])).code(2).says("cut short");
}

#[test]
#[ignore = "needs Python"]
fn a_hang_up_is_ignored_under_nohup_and_otherwise_leaves_every_row() {
    let hangs_up = format!("import os, signal; os.kill(os.getppid(), signal.SIGHUP)\n{PYTHON}");
    let folder = course(&[("a.py", PYTHON), ("b.py", &hangs_up), ("c.py", PYTHON)]);
    shell("nohup $GRADE --trust a.py b.py c.py", &folder).success().says("c.py,100,");
    shell("env --default-signal=HUP $GRADE --trust a.py b.py c.py", &folder)
        .code(130)
        .says("a.py,100,")
        .says("c.py,,not run,,4,,interrupted")
        .says("cut short, with no score for the last 2 students");
}

#[test]
#[ignore = "needs Python and Landlock"]
fn a_class_that_solved_another_judges_problem_is_noticed() {
    let rooms = PYTHON.replace("== 'W'", "== '.'").replace("0, 1)}", "0, 1) if a * b == 0}");
    let folder = course(&[("class/a.py", &rooms), ("class/b.py", &rooms), ("class/c.py", PYTHON)]);
    shell("$GRADE class", &folder).success().says("passes the first cases under --as cses-1192");
    assert!(!shell("$GRADE class/b.py class/c.py", &folder).success().err().contains("hint"));
}

#[test]
#[ignore = "needs Python and Landlock"]
fn a_variant_is_marked_by_its_reference() {
    let folder = course(&[("wet.py", "print(open(0).read().count('W'))"), ("ponds.py", PYTHON)]);
    let line = "rm tests/*.out; $GRADE --reference wet.py wet.py ponds.py";
    shell(line, &folder).success().says("wet.py,100,").says("ponds.py,50,wrong answer,2,4,3.in");
}
