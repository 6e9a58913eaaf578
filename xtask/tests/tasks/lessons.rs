//! Each problem's lesson: its page, its program by hand, and the mistakes that the page lists.
//!
//! `LESSON=NAME` in the environment picks one problem.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml_edit::{Array, DocumentMut};
use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{command, compile, xtask, Printed};

const MOST_LINES: usize = 80;
const LANGUAGES: [&str; 3] = ["rs", "cpp", "py"];
const SEEDS: std::ops::RangeInclusive<u32> = 1..=10;
/// Runs the program in `$0` on `$1`, with 3 s of CPU time, 1 GiB of memory and 64 MiB of output.
const CONFINED: &str =
    "ulimit -t 3; ulimit -v 1048576; ulimit -f 131072; exec \"$0\" < \"$1\" > output";

struct Lesson {
    name: String,
    page: String,
    program: String,
    /// The program's file. Those in the other languages differ from it only in their extensions.
    file: PathBuf,
    /// How the page begins each mistake, and the edits that plant it.
    mistakes: Vec<(String, Array)>,
}

fn lessons(workspace: &Workspace) -> Vec<Lesson> {
    let names = workspace.lessons().into_iter().map(|problem| problem.name());
    let chosen = names.filter(|name| env::var("LESSON").map_or(true, |only| only == *name));
    let lessons = Vec::from_iter(chosen.map(|name| Lesson::read(workspace, name)));
    assert!(!lessons.is_empty());
    lessons
}

impl Lesson {
    fn read(workspace: &Workspace, name: &str) -> Self {
        let read = |file: &str| {
            let path = workspace.root().join("crates").join(name).join(file);
            fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        };
        let file = format!("examples/{}_by_hand.rs", name.replace('-', "_"));
        let program = read(&file);
        let listed: DocumentMut = read("examples/mistakes.toml").parse().unwrap();
        let mistakes = listed
            .iter()
            .map(|(words, edits)| (words.to_owned(), edits.as_array().unwrap().clone()));
        Self {
            name: name.to_owned(),
            page: read("README.md"),
            mistakes: mistakes.collect(),
            program,
            file: workspace.root().join("crates").join(name).join(file),
        }
    }

    fn section(&self, heading: &str) -> &str {
        let (_, rest) = self.page.split_once(&format!("\n## {heading}\n")).expect(heading);
        rest.split("\n## ").next().unwrap()
    }

    /// Each row of the table: the mistake, and the arguments of `gen` that catch it.
    fn listed_mistakes(&self) -> Vec<(&str, Vec<String>)> {
        let rows =
            self.section("Usual mistakes").lines().filter(|line| line.starts_with('|')).skip(2);
        let cells = rows.map(|row| row.trim_matches(['|', ' ']).rsplit_once(" | ").unwrap());
        cells.map(|(says, args)| (says, shlex::split(args.trim_matches('`')).unwrap())).collect()
    }

    /// The flags of each `NAME stress FLAGS mine.py` among the exercises.
    fn exercises(&self) -> Vec<Vec<String>> {
        let (quoted, start) =
            (self.section("Exercises").split('`'), format!("{} stress", self.name));
        let flags = quoted.filter_map(|text| text.strip_prefix(&start)?.strip_suffix("mine.py"));
        flags.filter(|flags| !flags.contains("--reference")).filter_map(shlex::split).collect()
    }
}

fn plant(program: &str, edits: &Array) -> String {
    edits.iter().fold(program.to_owned(), |text, edit| {
        let [old, new] =
            [0, 1].map(|at| edit.as_array().unwrap().get(at).unwrap().as_str().unwrap());
        assert_eq!(text.matches(old).count(), 1, "{old:?} must occur once");
        text.replace(old, new)
    })
}

#[test]
fn a_page_quotes_its_program_and_plants_every_mistake_that_it_lists() {
    for lesson in lessons(&Workspace::current().unwrap()) {
        let name = &lesson.name;
        let (_, quoted) = lesson.section("The loop").split_once("```rust,ignore\n").expect(name);
        let quoted = quoted.split("```").next().unwrap();
        assert!(
            quoted.lines().count() > 8 && lesson.program.contains(quoted),
            "{name}: the loop differs"
        );

        let code = lesson
            .program
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with("//"));
        assert!(code.count() <= MOST_LINES, "{name}: the program is too long");
        for (_, edits) in &lesson.mistakes {
            assert_ne!(plant(&lesson.program, edits), lesson.program);
        }
        let listed = lesson.listed_mistakes();
        assert_eq!(listed.len(), lesson.mistakes.len(), "{name}");
        for ((says, _), (words, _)) in listed.iter().zip(&lesson.mistakes) {
            assert!(says.starts_with(words), "{name}: {words}");
        }
        let checker =
            fs::read_to_string(lesson.file.with_file_name("../src/cli/check.rs")).unwrap();
        for call in checker.split("Mistake::new(").skip(1) {
            let words = call.split('"').nth(1).unwrap().trim_end_matches('\\');
            assert_eq!(listed.iter().filter(|row| row.0.starts_with(words)).count(), 1, "{words}");
        }
    }
}

#[test]
fn a_page_names_its_judges_links_to_real_files_and_suits_powershell() {
    for Lesson { name, page, file, .. } in lessons(&Workspace::current().unwrap()) {
        let home = file.parent().unwrap().parent().unwrap();
        let judges = fs::read_to_string(home.join("bundle/judges.toml")).unwrap();
        let prose = page.to_lowercase().replace("'s", "");
        for (judge, _) in judges.parse::<DocumentMut>().unwrap().iter() {
            assert!(prose.contains(&judge.replace('-', " ")), "{name}: {judge}");
        }
        for link in page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(home.join(link).exists(), "{name}: {link}");
        }
        for typed in page.lines().filter_map(|line| line.strip_prefix("$ ")) {
            let is_quoted = !typed.starts_with("echo") || typed.starts_with("echo \"");
            assert!(
                is_quoted && !typed.contains("printf") && !typed.contains(['<', '>']),
                "{typed}"
            );
        }
    }
}

#[test]
fn the_three_programs_have_the_same_functions() {
    for lesson in lessons(&Workspace::current().unwrap()) {
        let [rust, cpp, python] = LANGUAGES.map(|extension| {
            let source = fs::read_to_string(lesson.file.with_extension(extension)).unwrap();
            let is_function = |line: &&str| match extension {
                "rs" => line.starts_with("fn "),
                "py" => line.starts_with("def "),
                _ => line.starts_with(char::is_alphabetic) && line.contains(") {"),
            };
            let heads = source.lines().filter(is_function).filter_map(|it| it.split('(').next());
            BTreeSet::from_iter(heads.filter_map(|it| it.rsplit(' ').next()).map(str::to_owned))
        });
        assert!(rust.len() > 2 && rust == cpp && rust == python, "{rust:?} {cpp:?} {python:?}");
    }
}

/// A lesson, with the binary of its problem.
fn with_binaries() -> Vec<(Lesson, PathBuf)> {
    let workspace = Workspace::current().unwrap();
    let lessons = lessons(&workspace);
    let problems =
        Vec::from_iter(lessons.iter().map(|lesson| workspace.problem(&lesson.name).unwrap()));
    lessons.into_iter().zip(workspace.build(&problems).unwrap()).collect()
}

#[test]
#[ignore = "compiles and stresses each program"]
fn a_program_by_hand_passes_stress_and_every_exercise_can_be_marked() {
    for (lesson, binary) in with_binaries() {
        for source in LANGUAGES.map(|extension| lesson.file.with_extension(extension)) {
            command(&binary).args(["stress", "--cases", "50"]).arg(source).assert().success();
        }

        let exercises = lesson.exercises();
        assert!(
            exercises.len() + lesson.section("Exercises").matches(" check ").count() >= 2,
            "{}",
            lesson.name
        );
        for flags in exercises {
            // The flags that `stress` alone has are not for the program.
            let is_own = |pair: &&[String]| {
                ["--size", "--cases", "--seed", "--timeout"].contains(&&*pair[0])
            };
            let shared = flags.chunks(2).filter(|pair| !is_own(pair)).flatten();
            let mut stress = command(&binary);
            stress.arg("stress").args(shared.clone()).args(["--cases", "20", "--"]).arg(&binary);
            stress.args(shared).assert().success();
        }
    }
}

#[test]
#[ignore = "compiles and runs each planted mistake"]
fn every_mistake_is_caught_by_the_kind_beside_it_and_loses_marks() {
    for (lesson, binary) in with_binaries() {
        let mut exams = HashMap::new();
        for ((says, args), (_, edits)) in lesson.listed_mistakes().into_iter().zip(&lesson.mistakes)
        {
            let rules = args.chunks(2).filter(|pair| !["--kind", "--size"].contains(&&*pair[0]));
            let exam = exams
                .entry(Vec::from_iter(rules.flatten().cloned()))
                .or_insert_with_key(|rules| Exam::new(&lesson.name, &binary, rules));
            let folder = Fixture::empty();
            let planted =
                compile(&plant(&exam.source, edits), &["-O", "-Awarnings"], &folder.path(""));

            let is_caught = SEEDS.into_iter().any(|seed| {
                let mut generate = command(&binary);
                generate.args(["gen", "--seed", &seed.to_string()]).args(&args);
                exam.folder.write("input", &generate.assert().success().out());
                assert!(exam.passes(&exam.folder.path("bundle"), "input"), "{args:?}, seed {seed}");
                !exam.passes(&planted, "input")
            });
            assert!(is_caught, "{}: not caught: {says}", lesson.name);

            let tests = (1..).map(|number| format!("tests/{number}.in"));
            let tests = Vec::from_iter(tests.take_while(|test| exam.folder.path(test).exists()));
            let first_failure = tests.iter().position(|test| !exam.passes(&planted, test));
            let passed = first_failure.unwrap_or_else(|| panic!("full marks: {says}"));
            assert!(passed > tests.len() / 4 || !says.contains("too slow"), "few marks: {says}");
        }
    }
}

/// A right program and a test set, under one judge's `rules`.
struct Exam {
    binary: PathBuf,
    rules: Vec<String>,
    source: String,
    /// It holds the program as `bundle`, and the set as `tests`.
    folder: Fixture,
}

impl Exam {
    fn new(problem: &str, binary: &Path, rules: &[String]) -> Self {
        let source = xtask(&["bundle", problem]).args(rules).assert().success().out();
        let folder = Fixture::empty();
        compile(&source, &["-O"], &folder.path(""));
        command(binary).arg("pack").arg(folder.path("tests")).args(rules).assert().success();
        Self { binary: binary.into(), rules: rules.into(), source, folder }
    }

    /// Whether `program` rightly answers the file `input`.
    fn passes(&self, program: &Path, input: &str) -> bool {
        let mut run = command("sh");
        run.args(["-c", CONFINED]).arg(program).arg(input).current_dir(self.folder.path(""));
        let mut check = command(&self.binary);
        check.args(["check", input, "output"]).args(&self.rules).current_dir(self.folder.path(""));
        run.ok().is_ok() && check.ok().is_ok()
    }
}
