//! The text that a student gets back.

use std::time::Duration;

use itertools::Itertools;

use super::class::Student;
use super::exam::{Exam, Work};
use super::table::Row;
use crate::failure::printable;
use crate::program::Program;
use crate::stress::hunt::Hunt;
use crate::stress::report::{self, Sanitized};
use crate::{counted, Failure};

const TIME_TO_SHRINK: Duration = Duration::from_secs(2);

/// A name for the student's file that suits every system, and is none of those `taken`.
pub(super) fn file_name(student: &Student, taken: &[(String, String)]) -> String {
    let plain = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    let name = String::from_iter(student.name.chars().take(50).map(plain));
    let stem = [Some(&name), student.id.as_ref()].into_iter().flatten().join("_");
    let names =
        (1..).map(|n| if n == 1 { format!("{stem}.txt") } else { format!("{stem}-{n}.txt") });
    let is_free =
        |name: &String| taken.iter().all(|(other, _)| other.to_lowercase() != name.to_lowercase());
    names.into_iter().find(is_free).expect("the numbers do not end")
}

pub(super) fn text(
    exam: &Exam<'_>,
    student: &Student,
    row: &Row<'_>,
    work: Option<&Work>,
) -> Result<String, Failure> {
    let name = printable(&student.name);
    let (Some(work), Some(score)) = (work, row.score()) else {
        return Ok(format!(
            "{name}: no mark yet\n\n{}\n",
            printable(row.reason.as_deref().unwrap_or_default())
        ));
    };
    let tests = counted(row.results.len(), "test");
    let title = format!("{name}: {score} of 100, with {} of {tests} passed\n", work.passed());
    let details = match &work.program {
        Err(complaint) => report::messages("the program does not compile", complaint),
        Ok(program) => {
            let groups = row
                .results
                .iter()
                .map(|&(test, verdict, _)| (verdict, printable(test)))
                .into_group_map();
            let lines = groups
                .iter()
                .sorted()
                .map(|(verdict, tests)| format!("{verdict}: {}\n", tests.join(", ")));
            let cut_short = (work.faults.len() < exam.tests.len()).then(|| {
                "The program had to be stopped three times, so the rest were not run.\n".into()
            });
            format!(
                "\n{}{}",
                String::from_iter(lines.chain(cut_short)),
                smallest_failure(exam, work, program)?
            )
        }
    };
    Ok(title + &work.with_own_names(&details))
}

fn smallest_failure(exam: &Exam<'_>, work: &Work, program: &Program) -> Result<String, Failure> {
    let failed = exam
        .tests
        .iter()
        .zip(&work.faults)
        .filter_map(|((test, _), fault)| Some((test, fault.as_ref()?)));
    let Some((test, fault)) = failed.min_by_key(|(test, _)| test.input.len()) else {
        return Ok(String::new());
    };
    let hunt = Hunt::new(exam.keys, program, exam.limit(program));
    let mut trial = hunt.test(&test.input)?;
    if trial.fault.is_none() {
        let (name, reason) = (printable(&test.name), &fault.reason);
        return Ok(format!("\non {name}, {reason}; on a second run, it passed\n"));
    }
    let mut cause = Sanitized::Unknown;
    if !trial.was_stopped() {
        // The mark stands even if a reference fails on one of these smaller inputs.
        if hunt.shrink(&mut trial, TIME_TO_SHRINK) == Err(Failure::INTERRUPTED) {
            return Err(Failure::INTERRUPTED);
        }
        cause = Sanitized::of(&hunt, &trial.input, &test.input)?;
    }
    let case = report::case(&trial, "smallest input found");
    let mistakes = report::usual_mistakes(exam.keys, &trial);
    Ok(format!("\n{}\n{case}{}{mistakes}", trial.describe(), cause.text()))
}
