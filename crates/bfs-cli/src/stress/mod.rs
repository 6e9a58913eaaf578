//! `stress`: its flags, and the order of its work.

pub(crate) mod hunt;
pub(crate) mod other_rules;
pub(crate) mod plan;
pub(crate) mod report;
mod save;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use self::hunt::Hunt;
use self::other_rules::Suspect;
use self::plan::{Finding, Plan};
use self::report::Sanitized;
use crate::examiner::Examiner;
use crate::host::terminal::{remark, Terminal};
use crate::keys::{Keys, Reference};
use crate::program::{shell_words, Ending, Language, Program, Sources};
use crate::trial::{seconds, Trial};
use crate::{counted, excerpt, Failure, Host};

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
    /// Write the smallest failing input to FILE, which must be new or a test input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    reference: Reference,
    /// Or a program and its arguments. It is started without a shell and reads standard input
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub(crate) fn run(
    examiner: &dyn Examiner,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let is_free = args.cases.is_none() && args.size.is_none();
    let plan = Plan {
        seed: args.seed,
        cases: args.cases.map_or(USUAL_CASES, |cases| cases as usize),
        size: examiner.size(args.size, examiner.sizes().judge)?,
        time: if is_free { TIME_FOR_SMALL_CASES } else { Duration::MAX },
    };
    args.save.as_deref().map(|path| save::check(path, examiner, &args.command)).transpose()?;
    if let Some(path) = args.source.as_deref().filter(|path| Language::of_file(path).is_none()) {
        return Err(Failure::of_file(
            path,
            format!("{}; a command goes after `--`", Language::EXPECTED),
        ));
    }
    let sources = args.source.as_deref().map(Sources::file).transpose()?;
    let keys = args.reference.keys(examiner)?;
    let mut suspect = Suspect {
        program: None,
        sources: sources.as_ref(),
        confinement: None,
        timeout: args.timeout,
    };
    let program = args.program(&keys, &suspect)?;
    suspect.program = Some(&program);
    let mut hunt = Hunt::new(&keys, &program, args.timeout.unwrap_or(program.usual_limit()));

    let small = plan.carry_out(&mut hunt, &*Terminal.progress("testing"))?;
    if let Finding::Failed(found) = small {
        let is_late = hunt.passed >= plan.cases / 2;
        return args.fail(&hunt, found, is_late, Some(&suspect), out);
    }
    let (passed_small, mut largest) = (hunt.passed, plan.size);
    if args.size.is_none() {
        let inputs = examiner.full_size_inputs(args.seed).map(|(_, input)| input);
        let found = hunt.find(inputs, &*Terminal.progress("testing at full size"))?;
        if let Some(found) = found {
            return args.fail(&hunt, found, true, Some(&suspect), out);
        }
        largest = if hunt.passed > passed_small { examiner.sizes().full } else { largest };
    }
    let sanitized = program.with_sanitizers()?;
    if let Some(sanitized) = &sanitized {
        let mut hunt = hunt.under_sanitizers(sanitized);
        let outcome = plan.carry_out(&mut hunt, &*Terminal.progress("testing with sanitizers"))?;
        if let Finding::Failed(found) = outcome {
            return args.fail(&hunt, found, false, None, out);
        }
    }

    let (cases, time) = (counted(hunt.passed, "case"), hunt.longest.as_secs_f64());
    writeln!(out, "ok: {cases} passed, of sizes up to {largest}; the longest took {time:.2} s")?;
    if matches!(small, Finding::CutShort) {
        remark(format_args!("note: the small cases were cut short, to save time; --cases {USUAL_CASES} runs them all"));
    }
    Ok(())
}

impl Args {
    fn program(&self, keys: &Keys<'_>, suspect: &Suspect<'_>) -> Result<Program, Failure> {
        let calling = keys.examiner.calling();
        let (Some(path), Some(sources)) = (&self.source, suspect.sources) else {
            return Ok(Program::command(&self.command, calling));
        };
        Program::build(sources, calling, None)?.map_err(|complaint| {
            let hint = suspect.other_rules(keys).map(|flags| other_rules_hint(&flags));
            let words = excerpt::of_messages(&complaint) + &hint.unwrap_or_default();
            Failure::of_file(path, format!("does not compile\n{}", words.trim_end()))
        })
    }

    /// Shrinks, saves and reports the failure that was `found`. It `is_late` if many cases passed
    /// before it. Without a `suspect`, its cause is known already.
    fn fail(
        &self,
        hunt: &Hunt<'_>,
        mut found: Trial,
        is_late: bool,
        suspect: Option<&Suspect<'_>>,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        // If nobody reads the report, the program has still failed.
        let mut say = |text: &str| drop(write!(out, "{text}").and_then(|()| out.flush()));
        // A smaller input would be quick enough, so there is nothing to shrink.
        let is_slow = is_late && found.attempt.ending == Ending::TimedOut;
        let next = if is_slow { "the cause" } else { "a smaller one" };
        remark(format_args!("case {}: {}; looking for {next}", hunt.passed + 1, found.describe()));

        let (first, mut shrunk, mut cause) = (found.input.clone(), Ok(()), None);
        if is_slow {
            // Writing past the end of an array can also make a program run for ever.
            cause = Some(Sanitized::of(hunt, &first, &first)?);
        } else {
            let _progress = Terminal.progress("shrinking");
            shrunk = hunt.shrink(&mut found, self.shrink);
        }
        let saved = self.save.as_deref().map(|path| {
            Terminal
                .write(path, found.input.as_bytes())
                .map_err(|error| Failure::of_file(path, error))
        });

        if is_slow && !matches!(cause, Some(Sanitized::Fault(_))) {
            let (cases, limit) = (counted(hunt.passed, "case"), hunt.limit);
            say(&format!("right but too slow: it passed {cases}, and then needed more than {limit:?} (see --timeout)\n"));
        } else {
            say(&(found.describe() + "\n"));
        }
        say(&report::case(&found, if is_slow { "input" } else { "smallest input found" }));
        if saved.is_none() && excerpt::is_too_long(&found.input) {
            say("\nhint: --save FILE keeps the whole input\n");
        }

        if let (Ok(()), Some(suspect)) = (&shrunk, suspect) {
            let other_rules = suspect.other_rules(hunt.keys);
            if other_rules.is_none() || is_late {
                say(cause.map_or_else(|| Sanitized::of(hunt, &found.input, &first), Ok)?.text());
            }
            match (other_rules, hunt.program.hint(&found.attempt).filter(|_| hunt.passed == 0)) {
                (Some(flags), _) => say(&other_rules_hint(&flags)),
                (None, Some(hint)) => say(&format!("\nhint: {hint}\n")),
                (None, None) => say(&report::usual_mistakes(hunt.keys, &found)),
            }
        }
        say(&format!("\nrepeat with:\n{}\n", shell_words(std::env::args_os())));
        saved.transpose().and(shrunk)?;
        Err(Failure::WRONG_ANSWER)
    }
}

fn other_rules_hint(flags: &str) -> String {
    format!("\nhint: the program passes the first cases under {flags}; use that, if it is your problem\n")
}
