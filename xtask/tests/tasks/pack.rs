//! The packages that `pack` writes, held against our own `check` and against Kattis's tools.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use xtask::Workspace;

use crate::run::{command, Printed};

/// A problem and its flags: each preset that has C++ of its own, and each flag that changes it.
const VARIANTS: &[&str] = &[
    "ponds --as poj-2386",
    "ponds --as luogu-p1596 --neighbors 4 --print sizes",
    "ponds --as luogu-p1596 --print labels",
    "ponds --as cses-1192",
    "ponds --as leetcode-200",
    "maze",
    "maze --as acwing-844",
    "maze --as acwing-844 --print moves",
    "maze --as poj-3984",
    "maze --as cses-1193",
    "maze --as leetcode-1091",
    "maze --as leetcode-1091 --print path",
    "side-jump",
    "side-jump --as leetcode-1824",
    "side-jump --print route",
    "magic-board",
    "magic-board --as usaco-msquare --from 87651234",
    "magic-board --print steps",
    "word-transform",
    "word-transform --max-steps 4 --print derivation",
    "eight-puzzle",
    "eight-puzzle --as hdu-1043",
    "eight-puzzle --as luogu-p1379",
    "eight-puzzle --as leetcode-773",
    "eight-puzzle --shape 2x4",
    "nearest-one",
    "nearest-one --as spoj-bitmap --print sources",
    "nearest-one --as leetcode-542",
];

fn binaries() -> PathBuf {
    let workspace = Workspace::current().unwrap();
    workspace.build(&workspace.problems()).unwrap()[0].parent().unwrap().to_owned()
}

fn ours(binaries: &Path, variant: &str) -> assert_cmd::Command {
    let mut words = variant.split(' ');
    let mut ours = command(binaries.join(words.next().unwrap()));
    ours.args(words);
    ours
}

/// The program built from `source`, if the package has that file.
fn build(source: PathBuf) -> Option<PathBuf> {
    let program = source.exists().then(|| source.with_extension("exe"))?;
    let mut compiler = command("g++");
    // The oldest compilers are those with which judges build a checker.
    compiler.arg(if source.ends_with("solution.cpp") { "-std=c++17" } else { "-std=c++11" });
    compiler.args(["-Wall", "-Werror", "-o"]).args([&program, &source]);
    compiler.assert().success();
    Some(program)
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file())
}

/// Outputs near a right `answer`. Most are wrong, and some are right but longer or spaced.
fn damaged(answer: &str) -> [String; 8] {
    let lines: Vec<_> = answer.split_inclusive('\n').collect();
    [
        String::new(),
        "-1\nNO\nunsolvable\n".lines().nth(answer.len() % 3).unwrap().into(),
        format!("{answer}0\n"),
        answer.replace('\n', " \r\n"),
        answer.replacen(['1', 'R', 'r'], "0", 1).replacen('D', "U", 1),
        answer.replacen("ul", "lu", 1).replacen("RD", "DR", 1).replacen("\n0 1\n", "\n1 0\n", 1),
        answer.replacen('r', "rlr", 1).replacen('R', "RLR", 1),
        [&lines[..lines.len().min(2)], &lines].concat().concat(),
    ]
}

#[test]
#[ignore = "needs g++"]
fn solutions_validators_and_checkers_agree_with_check() {
    let binaries = binaries();
    let (first, second) = VARIANTS.split_at(VARIANTS.len() / 2);
    std::thread::scope(|scope| {
        for half in [first, second] {
            scope.spawn(|| half.iter().for_each(|variant| try_package(&binaries, variant)));
        }
    });
}

fn try_package(binaries: &Path, variant: &str) {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    ours(binaries, variant).args(["pack", "--format", "kattis"]).arg(at("")).assert().success();
    let validator = build(at("input_validators/validator.cpp")).unwrap();
    let solution = build(at("submissions/accepted/solution.cpp")).unwrap();
    let checker = build(at("output_validators/checker/checker.cpp"));
    let inputs = files(&at("data")).filter(|path| path.extension().unwrap() == "in");
    for (index, input) in inputs.enumerate() {
        let (text, answer) = (fs::read_to_string(&input).unwrap(), input.with_extension("ans"));
        let place = format!("{variant}, {}", input.display());
        let validate = |text: &str| command(&validator).write_stdin(text).assert();
        validate(&text).append_context("test", place.clone()).code(42);
        // Every test is validated, but a third of them are enough to try the other programs.
        if index % 3 != 0 {
            continue;
        }
        validate(&format!("{text}\n")).code(43);
        let is_right = |output: &str| {
            let mut check = ours(binaries, variant);
            check.arg("check").arg(&input).arg("-").write_stdin(output).ok().is_ok()
        };
        let printed = command(&solution).write_stdin(&*text).assert().success().out();
        let expected = fs::read_to_string(&answer).unwrap();
        let Some(checker) = &checker else {
            assert!(printed.split_whitespace().eq(expected.split_whitespace()), "{place}");
            continue;
        };
        assert!(is_right(&printed), "{place}");
        let others = (text.len() < 1000).then(|| damaged(&expected));
        for output in others.into_iter().flatten().chain([printed]) {
            let mut judge = command(checker);
            let verdict = judge.args([&input, &answer, &at("")]).write_stdin(&*output).assert();
            let code = if is_right(&output) { 42 } else { 43 };
            verdict.append_context("test", place.clone()).code(code);
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn pairs_repeat_with_their_seed_and_their_checker_takes_either_order() {
    let (binaries, folder) = (binaries(), tempfile::tempdir().unwrap());
    let at = |name: &str| folder.path().join(name);
    let pack = |name, seed| {
        ours(&binaries, "maze --as poj-3984 pack").arg(at(name)).args(["--seed", seed]).assert()
    };
    let contents = |name| Vec::from_iter(files(&at(name)).map(|path| fs::read(path).unwrap()));
    for (name, seed) in [("a", "1"), ("b", "1"), ("c", "2")] {
        pack(name, seed).success();
    }
    pack("a", "2").code(2).says("not empty");
    assert!(contents("a") == contents("b") && contents("a") != contents("c"));
    ours(&binaries, "maze --neighbors octile pack").arg(at("d")).assert().code(2);
    assert!(!at("d").exists());

    let checker = build(at("a/checker.cpp")).unwrap();
    let judge = |names: [&str; 3]| command(&checker).args(names.map(at)).assert();
    fs::write(at("wrong"), "(0, 0)\n(4, 4)\n").unwrap();
    // Hydro reads the verdict from the first words, as testlib writes them.
    assert!(judge(["a/1.in", "a/1.out", "b/1.out"]).success().err().starts_with("ok "));
    judge(["a/1.in", "wrong", "a/1.out"]).code(1).says("wrong answer a step");
    judge(["a/1.in", "a/1.out", "wrong"]).code(3);
}

#[test]
#[ignore = "needs Python"]
fn each_judge_finds_its_files_and_students_get_a_statement_of_their_own() {
    let (binaries, folder) = (binaries(), tempfile::tempdir().unwrap());
    let at = |name: &str| folder.path().join(name);
    let read = |name: &str| fs::read_to_string(at(name)).unwrap();
    for format in ["luogu", "kattis"] {
        let mut pack = ours(&binaries, "maze --as poj-3984 pack --format");
        pack.arg(format).arg(at(format)).assert().success();
    }
    let listing = "import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist())";
    let names = command("python3").args(["-c", listing]).arg(at("luogu/tests.zip")).assert().out();
    let tests = (1..=44).map(|number| format!(" {number}.in {number}.out"));
    assert_eq!(names.trim(), "checker.cpp".to_owned() + &String::from_iter(tests));

    assert_eq!(read("kattis/domjudge-problem.ini"), "timelimit = 2\n");
    let statement = read("luogu/problem.md");
    assert_eq!(statement, read("kattis/problem.txt"));
    assert!(read("luogu/1.in").lines().all(|row| statement.contains(row)), "{statement}");
    assert!(statement.contains("always a route") && statement.contains("2 seconds"));
    assert!(["no route", "grade", "detour"].iter().all(|word| !statement.contains(word)));
}

#[test]
#[ignore = "needs Python"]
fn a_reference_gives_the_answers_and_is_the_accepted_solution() {
    let (binaries, folder) = (binaries(), tempfile::tempdir().unwrap());
    let at = |name: &str| folder.path().join(name);
    let program = "import sys\nprint(sys.stdin.read().count('1'))\n";
    fs::write(at("walls.py"), program).unwrap();
    let mut pack =
        ours(&binaries, "maze --as poj-3984 pack set --format kattis --reference walls.py");
    pack.current_dir(at("")).assert().success().says("blanks");
    for input in files(&at("set/data")).filter(|path| path.extension().unwrap() == "in") {
        let [text, answer] = ["in", "ans"].map(|it| fs::read_to_string(input.with_extension(it)));
        assert_eq!(answer.unwrap().trim(), text.unwrap().matches('1').count().to_string());
    }
    assert_eq!(
        Vec::from_iter(files(&at("set/submissions"))),
        [at("set/submissions/accepted/walls.py")]
    );
    assert!(!at("set/output_validators").exists());
    assert!(!fs::read_to_string(at("set/problem.md")).unwrap().contains("shortest"));
}

#[test]
#[ignore = "needs g++ and problemtools"]
fn verifyproblem_finds_no_error() {
    let binaries = binaries();
    for variant in ["ponds --as poj-2386", "maze --as cses-1193"] {
        let folder = tempfile::tempdir().unwrap();
        let package = folder.path().join("search");
        ours(&binaries, variant)
            .args(["pack", "--format", "kattis"])
            .arg(&package)
            .assert()
            .success();
        let mut verify = command("verifyproblem");
        verify.arg(&package).args(["-p", "config", "data", "validators", "submissions"]);
        verify.assert().success().says(" 0 errors");
    }
}
