//! `grade`: a row of marks for each submission.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::examiner::{Examiner, Key};
use crate::failure::printable;
use crate::host::terminal::{remark, Terminal};
use crate::pack::{self, Test};
use crate::program::{Ending, Program};
use crate::trial::{seconds, Trial};
use crate::{Failure, Json, Source};

/// A submission that had to be stopped so many times fails its remaining tests unrun, so that it
/// holds nobody up.
const MOST_STOPS: usize = 3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The submissions: .cpp, .c, .py, .java or .rs. They run with all of your own rights
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// A folder of tests, such as `pack` writes [default: the tests of `pack`]
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// The seed of the default tests
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "tests")]
    seed: u64,
    /// The CPU time for one test [default: 2, or 4 for Java and 8 for Python]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

#[derive(Default)]
struct Marks {
    passed: usize,
    /// For the first failure: the verdict, the test's name if one was run, and the reason.
    failure: Option<(&'static str, Option<String>, String)>,
}

pub(crate) fn run(
    examiner: &dyn Examiner,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let with_key = |test: Test| Ok((examiner.key(&Source::of(&*test.input))?, test));
    let tests: Result<Vec<_>, Failure> = match &args.tests {
        None => pack::tests(examiner, args.seed).map(with_key).collect(),
        Some(dir) => pack::read_tests(dir)?.iter().map(|path| read(examiner, path)).collect(),
    };
    let tests = tests?;
    if tests.is_empty() {
        return Err(Failure::new(
            "no generated input suits these options and the judge's promises",
        ));
    }

    if !examiner.flags().json {
        writeln!(out, "submission,score,verdict,passed,tests,first_failure,reason")?;
    }
    for (number, source) in (1..).zip(&args.sources) {
        let name = source.to_string_lossy();
        remark(format_args!("grading {number} of {}: {}", args.sources.len(), printable(&name)));
        let marks = match mark(source, &tests, args.timeout) {
            Err(failure) if failure == Failure::INTERRUPTED => return Err(failure),
            Err(failure) => {
                Marks { passed: 0, failure: Some(("not run", None, failure.to_string())) }
            }
            Ok(marks) => marks,
        };
        let write = if examiner.flags().json { Marks::write_json } else { Marks::write_csv };
        write(&marks, &name, tests.len(), out)?;
        out.flush()?;
    }
    Ok(())
}

/// Reads the test at `path`. One whose stored answer is wrong under today's flags is refused, since
/// a right submission would then fail too.
fn read<'a>(examiner: &'a dyn Examiner, path: &Path) -> Result<(Key<'a>, Test), Failure> {
    let source = Source::open(&Terminal, path)?;
    let key = examiner.key(&source)?;
    let stored = ["out", "ans"].map(|extension| path.with_extension(extension));
    if let Some(stored) = stored.iter().find(|path| path.is_file()) {
        (key.verdict)(&Source::open(&Terminal, stored)?.decode().0).map_err(|reason| {
            let advice = "give `grade` the same --as and other flags that the tests were made with";
            Failure::of_file(stored, format!("this is no right answer ({reason}); {advice}"))
        })?;
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok((key, Test { name, input: source.decode().0.into_owned() }))
}

fn mark(
    source: &Path,
    tests: &[(Key<'_>, Test)],
    timeout: Option<Duration>,
) -> Result<Marks, Failure> {
    let program = match Program::build(source)? {
        Ok(program) => program,
        Err(complaint) => {
            let line = complaint.lines().find(|line| line.to_lowercase().contains("error"));
            let reason =
                line.or(complaint.lines().next()).unwrap_or_default().chars().take(200).collect();
            return Ok(Marks { passed: 0, failure: Some(("compile error", None, reason)) });
        }
    };
    let (limit, mut marks, mut stops) =
        (timeout.unwrap_or(program.usual_limit()), Marks::default(), 0);
    for (key, test) in tests {
        let trial = Trial::hold(&test.input, key, |input, bytes| program.run(input, limit, bytes))?;
        match trial.fault {
            None => marks.passed += 1,
            Some((verdict, reason)) => {
                marks.failure.get_or_insert((verdict, Some(test.name.clone()), reason));
            }
        }
        stops += usize::from(matches!(trial.attempt.ending, Ending::TimedOut | Ending::Flooded));
        if stops == MOST_STOPS {
            break;
        }
    }
    Ok(marks)
}

impl Marks {
    /// The score is rounded down, so that only a submission with no failure gets 100.
    fn columns(&self, tests: usize) -> (usize, &str, Option<&str>, Option<&str>) {
        let score = 100 * self.passed / tests;
        match &self.failure {
            None => (score, "accepted", None, None),
            Some((verdict, test, reason)) => (score, verdict, test.as_deref(), Some(reason)),
        }
    }

    fn write_csv(&self, name: &str, tests: usize, out: &mut dyn Write) -> io::Result<()> {
        let (score, verdict, test, reason) = self.columns(tests);
        let [name, test, reason] =
            [Some(name), test, reason].map(|text| text.map(cell).unwrap_or_default());
        writeln!(out, "{name},{score},{verdict},{},{tests},{test},{reason}", self.passed)
    }

    fn write_json(&self, name: &str, tests: usize, out: &mut dyn Write) -> io::Result<()> {
        let ((score, verdict, test, reason), mut json) = (self.columns(tests), Json::new(out));
        json.field("submission", name)?;
        json.field("score", score)?;
        json.field("verdict", verdict)?;
        json.field("passed", self.passed)?;
        json.field("tests", tests)?;
        json.field("first_failure", test)?;
        json.field("reason", reason)?;
        json.end()
    }
}

/// `text` as a cell of CSV. An apostrophe keeps a spreadsheet from taking it for a formula.
fn cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = format!("{guard}{}", printable(text));
    if text.contains([',', ';', '"', '\t']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        let names = ["ann.py", "=SUM(1,2).py", "@x\n\"y\".c"];
        assert_eq!(
            names.map(super::cell),
            ["ann.py", "\"'=SUM(1,2).py\"", "\"'@x\u{fffd}\"\"y\"\".c\""]
        );
    }
}
