//! The files of each format, as their paths in the folder and their contents.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::ZipWriter;

use super::pages::{self, MEBIBYTES, SECONDS};
use super::test_set::Solved;
use super::Package;

pub(super) type File = (String, Vec<u8>);

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// 1.in, 1.out and so on
    Pairs,
    /// The same, and tests.zip to upload to Luogu
    Luogu,
    /// A Kattis problem package in the legacy format, which DOMjudge and Hydro also import
    Kattis,
}

const FOR_PAIRS: &str = "\
Upload the `.in` and `.out` files, and set the limits that the statement gives.
";

const FOR_LUOGU: &str = "\
Upload `tests.zip`, which holds only what Luogu allows, and set the limits that the statement gives.
If there is a `checker.cpp`, give the problem the tag \"Special Judge\".
";

const FOR_KATTIS: &str = "\
This is a Kattis problem package in the legacy format. Add your `author` and `license` to
`problem.yaml`, and test the package with `verifyproblem` from problemtools.

The statement is here three times: Kattis shows `problem_statement/problem.en.tex`, Hydro
`problem.md`, and DOMjudge `problem.txt`. The last two judges take the time limit from
`domjudge-problem.ini`. Zip the folder's contents for DOMjudge, and the folder itself for Hydro.
";

impl Format {
    /// The statement, the notes, the tests and their programs. `grade` is for the notes.
    pub(super) fn files(
        self,
        package: &Package,
        tests: Vec<Solved>,
        grade: &str,
    ) -> io::Result<Vec<File>> {
        let importing = match self {
            Self::Pairs => FOR_PAIRS,
            Self::Luogu => FOR_LUOGU,
            Self::Kattis => FOR_KATTIS,
        };
        let pages = [
            file("README.md", pages::notes(package, &tests, importing, grade)),
            file("problem.md", pages::statement(package, &tests)),
        ];
        let mut files =
            if self == Self::Kattis { kattis(package, tests) } else { pairs(package, tests) };
        if self == Self::Luogu {
            files.push(("tests.zip".into(), zipped(&files)?));
        }
        files.extend(pages);
        Ok(files)
    }
}

fn file(path: impl Into<String>, text: String) -> File {
    (path.into(), text.into_bytes())
}

fn pairs(package: &Package, tests: Vec<Solved>) -> Vec<File> {
    let mut files = Vec::from_iter(package.checker_source().map(|it| file("checker.cpp", it)));
    for (number, test) in (1..).zip(tests) {
        files.push(file(format!("{number}.in"), test.input));
        files.push(file(format!("{number}.out"), test.answer));
    }
    files
}

fn zipped(files: &[File]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        // A fixed date keeps the same seed to the same bytes.
        zip.start_file(path, SimpleFileOptions::DEFAULT)?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn kattis(package: &Package, tests: Vec<Solved>) -> Vec<File> {
    let checker = package.checker_source();
    let validation =
        if checker.is_some() { "validation: custom" } else { "validator_flags: case_sensitive" };
    // The largest answers come near the usual limit of 8 MiB.
    let limits = format!("limits:\n  memory: {MEBIBYTES}\n  output: 32\n");
    let mut files = vec![
        file("problem.yaml", format!("name: {:?}\n{validation}\n{limits}", package.title)),
        file("domjudge-problem.ini", format!("timelimit = {SECONDS}\n")),
        file("problem.txt", pages::statement(package, &tests)),
        file("problem_statement/problem.en.tex", pages::latex_statement(package)),
    ];
    let programs = [
        ("input_validators/validator.cpp", package.validator_source()),
        ("submissions/accepted/solution.cpp", package.solution_source()),
        // Hydro uses an output validator only if its folder has this name.
        ("output_validators/checker/checker.cpp", checker),
    ];
    files.extend(programs.into_iter().filter_map(|(path, source)| Some(file(path, source?))));
    for (number, test) in (1..).zip(tests) {
        let group = if test.is_sample() { "sample" } else { "secret" };
        let stem = format!("data/{group}/{number:03}-{}", test.name);
        files.push(file(format!("{stem}.in"), test.input));
        files.push(file(format!("{stem}.ans"), test.answer));
    }
    files
}
