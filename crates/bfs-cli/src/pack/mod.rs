//! `pack`: a test set that an online judge can import.

mod formats;
mod package;
mod pages;
mod test_set;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub use package::Package;
pub(crate) use test_set::{read_tests, tests, Test};

use crate::examiner::Examiner;
use crate::failure::printable;
use crate::host::output::Draft;
use crate::host::terminal::remark;
use crate::keys::Reference;
use crate::{counted, Failure, Source};
use formats::{File, Format};
use test_set::Solved;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to fill, which must be new or empty
    dir: PathBuf,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How the files are laid out
    #[arg(long, value_enum, default_value_t = Format::Pairs)]
    format: Format,
    #[command(flatten)]
    reference: Reference,
}

pub(crate) fn run(
    examiner: &dyn Examiner,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (mut package, folder) = (examiner.package()?, Draft::new(&args.dir)?);
    let keys = args.reference.keys(examiner)?;
    let solve = |Test { name, input }| {
        let answer = keys.key(&Source::of(&*input))?.output;
        Ok(Solved { name, input, answer })
    };
    let solved: Vec<_> = tests(examiner, args.seed).map(solve).collect::<Result<_, Failure>>()?;
    if solved.is_empty() {
        return Err(Failure::new("with these options, no input is one that the judge would set"));
    }

    let mut grade = format!("{} grade", examiner.name());
    grade.extend(examiner.flags().judge.as_ref().map(|judge| format!(" --as {judge}")));
    let mut files = Vec::new();
    if let Some(reference) = &args.reference.source {
        package = package.into_variant();
        grade += " --reference REFERENCE";
        files.extend((args.format == Format::Kattis).then(|| accepted(reference)).transpose()?);
    } else {
        grade.extend(examiner.flags().print.as_ref().map(|print| format!(" --print {print}")));
    }
    let count = counted(solved.len(), "test");
    files.extend(args.format.files(&package, solved, &(grade + " --tests . SOURCE..."))?);
    folder.write(&files)?;

    if keys.is_variant() {
        remark("note: the statement has blanks for your task and its output; fill them in");
    }
    if args.format == Format::Kattis && !is_short_name(&args.dir) {
        remark("note: Kattis allows only a to z and 0 to 9 in the folder's name; rename it");
    }
    let dir = printable(&args.dir.to_string_lossy());
    Ok(writeln!(out, "wrote {count} to {dir}; its README.md says how to use them")?)
}

/// The `reference` as a package's accepted solution. It keeps its name, which Java needs.
fn accepted(reference: &Path) -> Result<File, Failure> {
    let name = reference.file_name().unwrap_or_default().to_string_lossy();
    let source = fs::read(reference).map_err(|error| Failure::of_file(reference, error))?;
    Ok((format!("submissions/accepted/{name}"), source))
}

/// Whether Kattis can take the name of `dir` as the problem's short name.
fn is_short_name(dir: &Path) -> bool {
    let dir = dir.canonicalize().unwrap_or_default();
    let name = dir.file_name().unwrap_or_default().to_string_lossy();
    name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
}
