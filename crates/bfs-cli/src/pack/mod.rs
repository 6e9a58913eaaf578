//! `pack`: a test set that an online judge can import.

mod formats;
mod package;
mod test_set;

use std::io::Write;
use std::path::PathBuf;

pub use package::Package;
pub(crate) use test_set::{read_tests, tests, Test};

use crate::examiner::Examiner;
use crate::failure::printable;
use crate::host::output::Folder;
use crate::host::terminal::remark;
use crate::{counted, Failure, Source};
use formats::Solved;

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
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// 1.in, 1.out and so on
    Pairs,
    /// A Kattis problem package in the legacy format, with a statement, a validator and a solution
    Kattis,
}

pub(crate) fn run(
    examiner: &dyn Examiner,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let package = examiner.package()?;
    let folder = Folder::new(&args.dir)?;
    let solve = |Test { name, input }| {
        let answer = examiner.key(&Source::of(&*input))?.output;
        Ok(Solved { name, input, answer })
    };
    let solved: Result<Vec<_>, Failure> = tests(examiner, args.seed).map(solve).collect();
    let solved = solved?;
    let count = counted(solved.len(), "test");
    if solved.is_empty() {
        return Err(Failure::new("with these options, no input is one that the judge would set"));
    }
    let judge = examiner.flags().judge.as_ref().map(|name| format!(" --as {name}"));
    let marking = formats::marking(&format!("{}{}", examiner.name(), judge.unwrap_or_default()));
    folder.write(&match args.format {
        Format::Pairs => formats::pairs(&package, &marking, solved),
        Format::Kattis => formats::kattis(&package, &marking, solved),
    })?;
    if args.format == Format::Kattis && !formats::is_short_name(&args.dir) {
        remark("note: Kattis allows only a to z and 0 to 9 in the folder's name; rename it");
    }
    let dir = printable(&args.dir.to_string_lossy());
    Ok(writeln!(out, "wrote {count} to {dir}; its README.md says how to use them")?)
}
