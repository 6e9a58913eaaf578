//! `stress`: its flags and its report.

pub(crate) mod hunt;
mod other_rules;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use self::hunt::{Counterexample, Hunt, Plan};
use crate::failure::{printable, remark};
use crate::output::Output;
use crate::program::{shell_words, Ending, Program};
use crate::progress::Progress;
use crate::session::Session;
use crate::trial::seconds;
use crate::{counted, generate, Check, Failure, Generate, Problem};

/// The most lines, and characters of each, that the report shows of an input or an output.
const SHOWN: (usize, usize) = (60, 200);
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

pub(crate) fn run<P: Check + Generate>(
    session: &Session<P>,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    session.require_shortest()?;
    let problem = &session.problem;
    let size = generate::size(problem, args.size, problem.judge_size())?;
    let plan = Plan {
        seed: args.seed,
        cases: args.cases.map_or(USUAL_CASES, |cases| cases as usize),
        size,
    };
    let program = args.program()?;
    let inputs = problem.files().into_iter().map(PathBuf::from).chain(program.files());
    let output = args.save.as_deref().map(|path| Output::new(path, inputs)).transpose()?;
    let limit = args.timeout.unwrap_or(program.usual_limit());
    let run = |input: &str, most_bytes| program.run(input, limit, most_bytes);
    let (mut hunt, progress, started) =
        (Hunt::new(session, run), Progress::default(), Instant::now());

    let is_hurried =
        || args.cases.is_none() && args.size.is_none() && started.elapsed() > TIME_FOR_SMALL_CASES;
    progress.expect(plan.cases);
    let small = hunt::cases(problem, &plan).take_while(|_| !is_hurried());
    let mut found = progress.show_during("testing", || hunt.find(small, &progress))?;
    if found.is_none() && hunt.passed < plan.cases && !is_hurried() {
        return Err(Failure::new(
            "too few generated inputs suit these options and the judge's promises",
        ));
    }
    let (passed_small, mut largest) = (found.is_none(), size);
    if passed_small && args.size.is_none() {
        progress.expect(0);
        let full = generate::full_size_cases(problem, args.seed).map(|(_, case)| case);
        let earlier = hunt.passed;
        found = progress.show_during("testing at full size", || hunt.find(full, &progress))?;
        largest = if hunt.passed > earlier { problem.full_size() } else { size };
    }
    let Some(mut found) = found else {
        let (cases, time) = (counted(hunt.passed, "case"), hunt.longest.as_secs_f64());
        return Ok(writeln!(
            out,
            "ok: {cases} passed, of sizes up to {largest}; the longest took {time:.2} s"
        )?);
    };

    // A smaller input would be quick enough, so there is nothing to shrink.
    let is_too_slow = found.trial.attempt.ending == Ending::TimedOut
        && (passed_small || hunt.passed >= plan.cases / 2);
    let mut shrunk = Ok(());
    if is_too_slow {
        let cases = counted(hunt.passed, "case");
        writeln!(out, "right but too slow: it passed {cases}, and then needed more than {limit:?} (see --timeout)")?;
    } else {
        remark(format_args!("case {} fails; looking for a smaller one", hunt.passed + 1));
        shrunk = progress.show_during("shrinking", || hunt.shrink(&mut found, args.shrink));
        writeln!(out, "{}", found.trial.describe(limit))?;
    }
    let saved = output.map(|output| output.write(found.case.text.as_bytes()));
    report(&found, shrunk.is_ok().then_some(&program), out)?;
    if shrunk.is_ok()
        && hunt.passed < P::KINDS.len()
        && found.trial.attempt.ending != Ending::TimedOut
    {
        if let Some(flags) = other_rules::that_pass::<P>(run) {
            writeln!(out, "\nhint: the program passes the first cases under {flags}; add that, if it is your problem")?;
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
            let lines = Vec::from_iter(complaint.lines().take(SHOWN.0).map(printable));
            Failure::of_file(source, format!("does not compile\n{}", lines.join("\n")))
        })
    }
}

/// Shows the failing case. Given the `program`, it also looks into the cause.
fn report<P: Problem>(
    found: &Counterexample<P>,
    program: Option<&Program>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let attempt = &found.trial.attempt;
    write_block(out, "smallest input found", &found.case.text)?;
    write_block(out, "a right output", &found.trial.expected)?;
    write_block(out, "the program's output", &attempt.stdout)?;
    if !attempt.stderr.is_empty() {
        write_block(out, "the program's standard error", &attempt.stderr)?;
    }
    out.flush()?;
    let crashed = program.filter(|_| matches!(attempt.ending, Ending::Crashed(_)));
    if let Some(cause) = crashed.and_then(|program| program.explain_crash(&found.case.text)) {
        write_block(out, "built with sanitizers, it says", &cause)?;
    }
    program
        .and_then(|program| program.hint(attempt))
        .map_or(Ok(()), |hint| writeln!(out, "\nhint: {hint}"))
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
