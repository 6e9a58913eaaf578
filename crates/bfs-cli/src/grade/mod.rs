//! `grade`: a row of marks for each student.

mod class;
mod download;
mod exam;
mod feedback;
mod names;
mod table;
mod unpack;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use itertools::chain;

use self::exam::Exam;
use self::table::Row;
use crate::examiner::Examiner;
use crate::failure::printable;
use crate::host::output::Draft;
use crate::host::terminal::remark;
use crate::keys::Reference;
use crate::program::{self, Confinement};
use crate::trial::seconds;
use crate::{counted, Failure};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A class's download, as a folder or a zip. Or, for each student, a folder, a zip, or a .cpp,
    /// .c, .py, .java or .rs file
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
    #[command(flatten)]
    reference: Reference,
    /// Write a text for each student into this folder, which must be new or empty
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Do not confine the submissions: they run with all of your own rights
    #[arg(long)]
    trust: bool,
}

pub(crate) fn run(
    examiner: &dyn Examiner,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let feedback_folder = args.feedback.as_deref().map(Draft::new).transpose()?;
    let confinement = args.confinement()?;
    let students = class::students(&args.sources)?;
    let keys = args.reference.keys(examiner)?;
    let tests = exam::tests(&keys, args.tests.as_deref(), args.seed)?;
    let exam =
        Exam { keys: &keys, tests, timeout: args.timeout, confinement, proofs: Default::default() };

    // Even a closed pipe is a failure here, for a table with rows missing looks like a whole one.
    let cut_short = |error| Failure::new(format!("the table is cut short: {error}"));
    let is_json = examiner.flags().json;
    if !is_json {
        table::write_record(&table::COLUMNS, out).map_err(cut_short)?;
    }
    let (mut works, mut texts, mut unreached) = (Vec::new(), Vec::new(), 0);
    for (number, student) in (1..).zip(&students) {
        let work = program::check_interruption().and_then(|()| {
            remark(format_args!(
                "grading {number} of {}: {}",
                students.len(),
                printable(&student.name)
            ));
            exam.mark(student)
        });
        let row = Row::new(&exam, student, &work);
        let written = if is_json { row.write_json(out) } else { row.write_csv(out) };
        written.and_then(|()| out.flush()).map_err(cut_short)?;
        if feedback_folder.is_some() {
            let text = feedback::text(&exam, student, &row, work.as_ref().ok());
            let text =
                text.unwrap_or_else(|failure| format!("no feedback could be made: {failure}\n"));
            texts.push((feedback::file_name(student, &texts), text));
        }
        unreached += usize::from(work.as_ref().err() == Some(&Failure::INTERRUPTED));
        works.extend(work);
    }
    feedback_folder.map(|folder| folder.write(&texts)).transpose()?;

    if unreached > 0 {
        let unreached = counted(unreached, "student");
        remark(format_args!(
            "error: interrupted; the table is cut short, with no score for the last {unreached}"
        ));
    } else if works.len() < students.len() {
        let unmarked = counted(students.len() - works.len(), "student");
        remark(format_args!(
            "note: there is no score for {unmarked}; the column `reason` says why"
        ));
    }
    program::check_interruption()?;
    if let Some(flags) = exam.other_rules(&works) {
        remark(format_args!("hint: most of the class fails, but passes the first cases under {flags}; use that, if it is their problem"));
    }
    Ok(())
}

impl Args {
    fn confinement(&self) -> Result<Option<Confinement>, Failure> {
        if self.trust {
            return Ok(None);
        }
        program::check_confinement().map_err(|reason| {
            Failure::new(format!("cannot confine the submissions: {reason}; --trust runs them with all of your own rights"))
        })?;
        let private = chain!(&self.sources, &self.tests, &self.feedback, &self.reference.source);
        Ok(Some(Confinement::hiding(private.cloned())))
    }
}
