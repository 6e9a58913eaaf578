//! A student's row, in CSV or in JSON.

use std::io::{self, Write};

use serde_json::{json, Value};

use super::class::Student;
use super::exam::{Exam, Work};
use crate::failure::printable;
use crate::{Failure, Json};

pub(super) const COLUMNS: [&str; 9] = [
    "submission",
    "score",
    "verdict",
    "passed",
    "tests",
    "first_failure",
    "reason",
    "student",
    "id",
];
const MOST_REASON_CHARACTERS: usize = 200;

pub(super) struct Row<'a> {
    student: &'a Student,
    /// None if there is no mark.
    pub(super) passed: Option<usize>,
    pub(super) verdict: &'static str,
    first_failure: Option<&'a str>,
    pub(super) reason: Option<String>,
    /// Each test's name, its verdict and the reason for that.
    pub(super) results: Vec<(&'a str, &'static str, Option<&'a str>)>,
}

impl<'a> Row<'a> {
    pub(super) fn new(
        exam: &'a Exam<'_>,
        student: &'a Student,
        work: &'a Result<Work, Failure>,
    ) -> Self {
        let faults = work.as_ref().map_or(&[][..], |work| &work.faults);
        let results =
            exam.tests.iter().enumerate().map(|(index, (test, _))| match faults.get(index) {
                None => (&*test.name, "not run", None),
                Some(None) => (&*test.name, "accepted", None),
                Some(Some(fault)) => (&*test.name, fault.verdict, Some(&*fault.reason)),
            });
        let results = Vec::from_iter(results);
        let failure = results.iter().find(|(_, _, reason)| reason.is_some());
        let (verdict, reason) = match (work, failure) {
            (Err(failure), _) => ("not run", Some(failure.to_string())),
            (Ok(work @ Work { program: Err(complaint), .. }), _) => {
                ("compile error", Some(first_error(&work.with_own_names(complaint))))
            }
            (_, Some(&(_, verdict, reason))) => (verdict, reason.map(String::from)),
            (_, None) => ("accepted", None),
        };
        let (passed, first_failure) =
            (work.as_ref().ok().map(Work::passed), failure.map(|it| it.0));
        Self { student, passed, verdict, first_failure, reason, results }
    }

    /// It is rounded down, so that only a submission with no failure gets 100.
    pub(super) fn score(&self) -> Option<usize> {
        self.passed.map(|passed| 100 * passed / self.results.len())
    }

    fn values(&self) -> [Value; COLUMNS.len()] {
        let Student { submission, name, id, .. } = self.student;
        [
            json!(submission),
            json!(self.score()),
            json!(self.verdict),
            json!(self.passed),
            json!(self.results.len()),
            json!(self.first_failure),
            json!(self.reason),
            json!(name),
            json!(id),
        ]
    }

    pub(super) fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        write_record(&self.values().each_ref().map(cell), out)
    }

    pub(super) fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut json = Json::new(out);
        COLUMNS.iter().zip(self.values()).try_for_each(|(name, value)| json.field(name, value))?;
        let result = |(test, verdict, reason): &(_, _, _)| json!({ "test": test, "verdict": verdict, "reason": reason });
        json.list("results", Some(self.results.iter().map(result)))?;
        json.end()
    }
}

pub(super) fn write_record(cells: &[impl AsRef<[u8]>], out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(cells)?;
    writer.flush()
}

fn first_error(complaint: &str) -> String {
    let is_cause =
        |line: &&str| line.to_lowercase().contains("error") || line.contains("undefined reference");
    let line = complaint.lines().find(is_cause).or(complaint.lines().next());
    line.unwrap_or_default().chars().take(MOST_REASON_CHARACTERS).collect()
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. Some also begin a new cell
/// after a semicolon or a tab.
fn cell(value: &Value) -> String {
    let guarded =
        |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            true => format!("'{part}"),
            false => part.into(),
        };
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            printable(&text.replace('\n', " ")).split_inclusive([';', '\t']).map(guarded).collect()
        }
        number => number.to_string(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        let cells = ["ann.py", "=SUM(1,2).py", "x;@y\r"].map(|name| super::cell(&name.into()));
        assert_eq!(cells, ["ann.py", "'=SUM(1,2).py", "x;'@y\u{fffd}"]);
    }
}
