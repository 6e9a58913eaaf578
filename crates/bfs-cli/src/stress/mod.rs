//! `stress`: its flags and its report.

pub(crate) mod hunt;
mod process;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use crate::failure::printable;
use crate::output::Output;
use crate::session::Session;
use crate::{generate, Check, Failure, Generate};
use hunt::{Hunt, Plan};
use process::Program;

/// The most lines, and characters of each, that the report shows of an input or an output.
const SHOWN: (usize, usize) = (60, 200);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many cases to try
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,
    /// The size of the last cases, within the judge's limit
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// How long the program may take on one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Write the smallest failing input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The program and its arguments. It is started without a shell and reads standard input
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub(crate) fn run<P: Check + Generate>(
    session: &Session<P>,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    session.require_shortest()?;
    let size = generate::size(&session.problem, args.size, session.problem.judge_size())?;
    let plan = Plan { seed: args.seed, cases: args.cases as usize, size };
    let program = Program::new(&args.command, args.timeout)?;
    let inputs = session.problem.files().into_iter().map(PathBuf::from).chain(program.files());
    let output = args.save.as_deref().map(|path| Output::new(path, inputs)).transpose()?;
    let hunt = Hunt::new(session, |input: &str, most_bytes| program.run(input, most_bytes));
    let Some(found) = hunt.progress.show_during("testing", || hunt.run(&plan))? else {
        return Ok(writeln!(out, "ok: {} cases passed", plan.cases)?);
    };

    let saved = output.map(|output| output.write(found.case.text.as_bytes()));
    writeln!(out, "{}", found.reason)?;
    write_block(out, "smallest input found", &found.case.text)?;
    write_block(out, "a right output", &found.expected)?;
    write_block(out, "the program's output", &found.attempt.stdout)?;
    if !found.attempt.stderr.is_empty() {
        write_block(out, "the program's standard error", &found.attempt.stderr)?;
    }
    let words = std::env::args_os().map(|word| shell_word(&word.to_string_lossy()));
    writeln!(out, "\nrepeat with:\n{}", printable(&words.format(" ").to_string()))?;
    saved.transpose()?;
    Err(Failure::WRONG_ANSWER)
}

fn write_block(out: &mut dyn Write, title: &str, text: &str) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    for line in text.lines().take(SHOWN.0) {
        let start: String = line.chars().take(SHOWN.1).collect();
        writeln!(out, "{}{}", printable(&start), if start.len() < line.len() { "…" } else { "" })?;
    }
    match text.lines().count() {
        0 => writeln!(out, "(nothing)"),
        lines if lines > SHOWN.0 => writeln!(out, "… and {} more lines", lines - SHOWN.0),
        _ => Ok(()),
    }
}

/// `word` as a POSIX shell must be given it.
fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./,:+@".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
