//! `stress`: its flags, and the order of its work.

pub(crate) mod hunt;
mod other_rules;
mod report;

use std::cell::Cell;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use self::hunt::{Hunt, Plan};
use crate::examiner::Examiner;
use crate::failure::printable;
use crate::host::terminal::{remark, Terminal};
use crate::program::{shell_words, Ending, Program, Sanitized};
use crate::trial::seconds;
use crate::{counted, Failure, Host, Source};

/// The most lines that are shown of a compiler's complaint.
const COMPLAINT_LINES: usize = 60;
const USUAL_CASES: usize = 200;
/// A program that is slow to start gets fewer small cases, so that the large ones come soon.
const TIME_FOR_SMALL_CASES: Duration = Duration::from_secs(4);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The program's source: .cpp, .c, .py, .java or .rs. It is built outside your folder
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many cases to try before those of full size [default: up to 200]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// End at this size, within the judge's limit [default: with every kind at full size]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The CPU time for one case [default: 2, or 4 for Java and 8 for Python]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// How long to look for a smaller failing input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    shrink: Duration,
    /// Write the smallest failing input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Or a program and its arguments. It is started without a shell and reads standard input
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub(crate) fn run(
    examiner: &dyn Examiner,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let size = examiner.size(args.size, examiner.sizes().judge)?;
    let plan = Plan {
        seed: args.seed,
        cases: args.cases.map_or(USUAL_CASES, |cases| cases as usize),
        size,
    };
    let program = args.program()?;
    if let Some(path) = &args.save {
        let files = Vec::from_iter(program.files());
        Source::protect(&Terminal, files.iter().map(PathBuf::as_path), path)?;
    }
    let limit = args.timeout.unwrap_or(program.usual_limit());
    let run = |input: &str, most_bytes| program.run(input, limit, most_bytes);
    let (mut hunt, progress, started) =
        (Hunt::new(examiner, run), Terminal.progress("testing"), Instant::now());

    let is_cut_short = Cell::new(false);
    let has_time = |_: &_| {
        let is_free = args.cases.is_none() && args.size.is_none();
        is_cut_short.set(is_free && started.elapsed() > TIME_FOR_SMALL_CASES);
        !is_cut_short.get()
    };
    progress.expect(plan.cases);
    let small = hunt::cases(examiner, &plan).take_while(has_time);
    // The sizes that there was no time for are still tried once with every kind.
    let skipped = hunt::one_of_each_kind(examiner, &plan).take_while(|_| is_cut_short.get());
    let mut found = hunt.find(small.chain(skipped), &*progress)?;
    drop(progress);
    if found.is_none() && hunt.passed < plan.cases && !is_cut_short.get() {
        return Err(Failure::new(
            "too few generated inputs suit these options and the judge's promises",
        ));
    }
    let (passed_small, mut largest) = (found.is_none(), size);
    if passed_small && args.size.is_none() {
        let full = examiner.full_size_inputs(args.seed).map(|(_, input)| input);
        let earlier = hunt.passed;
        found = hunt.find(full, &*Terminal.progress("testing at full size"))?;
        largest = if hunt.passed > earlier { examiner.sizes().full } else { size };
    }
    let Some(mut found) = found else {
        let (cases, time) = (counted(hunt.passed, "case"), hunt.longest.as_secs_f64());
        writeln!(
            out,
            "ok: {cases} passed, of sizes up to {largest}; the longest took {time:.2} s"
        )?;
        if is_cut_short.get() {
            remark(format_args!("note: the small cases were cut short, to save time; --cases {USUAL_CASES} runs them all"));
        }
        return Ok(());
    };

    let (verdict, ending) = (found.trial.describe(limit), &found.trial.attempt.ending);
    // A smaller input would be quick enough, so there is nothing to shrink.
    let is_late = *ending == Ending::TimedOut && (passed_small || hunt.passed >= plan.cases / 2);
    let next = if is_late { "the cause" } else { "a smaller one" };
    remark(format_args!("case {}: {verdict}; looking for {next}", hunt.passed + 1));
    let (mut shrunk, mut cause) = (Ok(()), None);
    if is_late {
        // Writing past the end of an array can also make a program run for ever.
        cause = program.sanitize(&found.input);
    } else {
        let _progress = Terminal.progress("shrinking");
        shrunk = hunt.shrink(&mut found, args.shrink);
    }
    if is_late && !matches!(cause, Some(Sanitized::Fault(_))) {
        let cases = counted(hunt.passed, "case");
        writeln!(out, "right but too slow: it passed {cases}, and then needed more than {limit:?} (see --timeout)")?;
    } else {
        writeln!(out, "{}", found.trial.describe(limit))?;
    }
    let saved = args.save.as_deref().map(|path| {
        Terminal.write(path, found.input.as_bytes()).map_err(|error| Failure::of_file(path, error))
    });
    report::case(&found, if is_late { "input" } else { "smallest input found" }, out)?;
    if saved.is_none() && report::is_too_long(&found.input) {
        writeln!(out, "\nhint: --save FILE keeps the whole input")?;
    }
    out.flush()?;

    if shrunk.is_ok() {
        let attempt = &found.trial.attempt;
        let fails_at_once =
            hunt.passed < examiner.kinds().len() && attempt.ending != Ending::TimedOut;
        if let Some(flags) = fails_at_once.then(|| other_rules::that_pass(examiner, run)).flatten()
        {
            writeln!(out, "\nhint: the program passes the first cases under {flags}; add that, if it is your problem")?;
        } else if let Some(hint) = program.hint(attempt).filter(|_| hunt.passed == 0) {
            writeln!(out, "\nhint: {hint}")?;
        } else {
            report::cause(cause.or_else(|| program.sanitize(&found.input)), out)?;
        }
    }
    writeln!(out, "\nrepeat with:\n{}", shell_words(std::env::args_os()))?;
    saved.transpose().and(shrunk)?;
    Err(Failure::WRONG_ANSWER)
}

impl Args {
    fn program(&self) -> Result<Program, Failure> {
        let Some(source) = &self.source else { return Program::command(&self.command) };
        Program::build(source)?.map_err(|complaint| {
            let lines = Vec::from_iter(complaint.lines().take(COMPLAINT_LINES).map(printable));
            Failure::of_file(source, format!("does not compile\n{}", lines.join("\n")))
        })
    }
}
