//! The programs in `tests/students`, as students write them. With `stress`'s default cases, each
//! wrong one is caught and no right one is accused. A folder within a problem's names a judge.

use std::path::Path;

use walkdir::WalkDir;
use xtask::Workspace;

use crate::run::command;

#[test]
#[ignore = "needs g++, Python and Java"]
fn stress_tells_the_right_programs_from_the_wrong() {
    let workspace = Workspace::current().unwrap();
    let problems = workspace.lessons();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/students");
    let mut tried = 0;
    for (problem, binary) in problems.iter().zip(workspace.build(&problems).unwrap()) {
        let entries = WalkDir::new(folder.join(problem.name())).into_iter().flatten();
        for entry in entries.filter(|entry| entry.file_type().is_file()) {
            let is_right = entry.file_name().to_string_lossy().starts_with("right");
            // Speed is not what this tests, so a right program gets all the time that it needs.
            let flags = if is_right { ["--timeout", "60"] } else { ["--shrink", "0.1"] };
            let mut stress = command(&binary);
            stress.arg("stress").args(flags).arg(entry.path());
            if entry.depth() == 2 {
                let judge = entry.path().parent().unwrap().file_name().unwrap();
                stress.args(["--cases", "16", "--as"]).arg(judge);
            }
            stress.assert().code(i32::from(!is_right));
            tried += 1;
        }
    }
    assert_eq!(tried, 38);
}
