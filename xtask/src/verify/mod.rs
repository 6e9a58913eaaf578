//! `cargo xtask verify`: the real binaries against the snapshots in `testdata/`.

mod bless;

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{bail, ensure, Context, Result};

use crate::cases::{self, Case, Folder};
use crate::{ProblemCrate, Workspace};

/// What to verify.
#[derive(clap::Args)]
pub struct Args {
    /// The problems to verify [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Write new and changed snapshots, and remove those that have no case
    #[arg(long)]
    bless: bool,
}

/// Prints each failure and a line for each problem. The exit code is 1 if anything failed.
pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problems = match &args.problems[..] {
        [] => workspace.problems(),
        names => names.iter().map(|name| workspace.problem(name)).collect::<Result<_>>()?,
    };
    ensure!(!problems.is_empty(), "this workspace has no problem crates");
    let binaries = workspace.build(&problems)?;

    let mut verifier = Verifier { workspace, bless: args.bless, failures: 0 };
    for (&problem, binary) in problems.iter().zip(&binaries) {
        verifier.problem(problem, binary)?;
    }
    verifier.stray_folders()?;

    if verifier.failures == 0 {
        return Ok(ExitCode::SUCCESS);
    }
    say(format_args!("\n{} failed", verifier.failures));
    if !args.bless {
        say("If the new output is right, `cargo xtask verify --bless` records it.");
    }
    Ok(ExitCode::FAILURE)
}

struct Verifier<'a> {
    workspace: &'a Workspace,
    bless: bool,
    failures: usize,
}

impl Verifier<'_> {
    fn problem(&mut self, problem: ProblemCrate, binary: &Path) -> Result<()> {
        let earlier_failures = self.failures;
        let folder = self.workspace.testdata().join(problem.name());
        let Folder { cases, orphans } = Folder::read(&folder)?;
        if cases.is_empty() {
            self.fail(&folder, "no cases: add a NAME.in and bless it");
        }
        for case in &cases {
            if let Err(error) = self.case(case, binary) {
                self.fail(&case.file("in"), error);
            }
        }
        for orphan in &orphans {
            if let Err(error) = self.orphan(orphan) {
                self.fail(orphan, error);
            }
        }
        let verdict = if self.failures == earlier_failures { "ok" } else { "FAILED" };
        let noun = if cases.len() == 1 { "case " } else { "cases" };
        say(format_args!("{:<16} {:>3} {noun}  {verdict}", problem.name(), cases.len()));
        Ok(())
    }

    fn case(&self, case: &Case, binary: &Path) -> Result<()> {
        let actual = case.run(binary)?;
        let Some(mismatch) = case.mismatch(&actual) else { return Ok(()) };
        ensure!(self.bless, mismatch);
        bless::bless(case, &actual)?;
        say(format_args!("wrote {}", self.short(&case.file("snap"))));
        Ok(())
    }

    fn orphan(&self, orphan: &Path) -> Result<()> {
        // A snapshot can be made again, but somebody typed the arguments.
        if !self.bless || orphan.extension() != Some("snap".as_ref()) {
            bail!("an orphan: there is no {}", self.short(&orphan.with_extension("in")));
        }
        fs::remove_file(orphan).context("cannot remove this orphan")?;
        say(format_args!("removed {}, which had no case", self.short(orphan)));
        Ok(())
    }

    /// A misspelt folder would otherwise hold cases that never run.
    fn stray_folders(&mut self) -> Result<()> {
        let problems = self.workspace.problems();
        for path in cases::entries(&self.workspace.testdata())? {
            if path.is_dir() && !problems.iter().any(|problem| path.ends_with(problem.name())) {
                self.fail(&path, "no problem has this name");
            }
        }
        Ok(())
    }

    fn fail(&mut self, path: &Path, reason: impl Display) {
        self.failures += 1;
        let reason = format!("{reason:#}").replace('\n', "\n    ");
        say(format_args!("FAIL {}: {reason}", self.short(path)));
    }

    fn short(&self, path: &Path) -> String {
        path.strip_prefix(self.workspace.root()).unwrap_or(path).display().to_string()
    }
}

/// Prints a line. If the reader has left, the exit code still tells the verdict.
fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}
