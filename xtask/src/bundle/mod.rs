//! `cargo xtask bundle`: one file for an online judge, made from the real sources.
//!
//! Each step takes Rust text and returns Rust text:
//!
//! ```text
//! modules → features → std_types → editions → paths → prune → layout
//! ```

mod assemble;
mod edit;
mod editions;
mod features;
mod layout;
mod modules;
mod paths;
mod preset;
mod prune;
mod rustc;
mod std_types;
mod tokens;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::Workspace;
use assemble::{assemble, read_library, Author};
use preset::{Preset, MOST_BYTES};
use rustc::Rustc;

const SMALLER: &str =
    "hint: a problem's parser brings the most code along, so build it from plain \
                       data. For less still, call one engine on its `space` in place of `solve`";

/// What to bundle.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The problem whose solver to bundle
    #[arg(required_unless_present = "source")]
    problem: Option<String>,
    /// Follow an online judge's rules and formats
    #[arg(long = "as", value_name = "JUDGE")]
    judge: Option<String>,
    /// The algorithm, if not the one that the problem's lesson teaches
    #[arg(long)]
    algo: Option<String>,
    /// Bundle your own program instead, with what it uses of bfs_core, bfs_input and the problems
    #[arg(long, value_name = "FILE", conflicts_with_all = ["problem", "judge", "algo"])]
    source: Option<PathBuf>,
}

/// A file, and how its judge treats it.
struct Bundle {
    file: String,
    most_bytes: usize,
    rustc: Rustc,
}

/// Prints the bundle. The exit code is 1 if a judge would refuse it.
pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let Bundle { file, most_bytes, rustc } = match &args.source {
        Some(source) => of_source(workspace, source)?,
        None => of_problem(workspace, args)?,
    };
    match io::stdout().write_all(file.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(ExitCode::SUCCESS),
        written => written.context("cannot print the bundle")?,
    }
    let (size, errors) = (file.len(), rustc::errors(&rustc.check(&file)?));
    if !errors.is_empty() {
        eprintln!("error: the bundle does not compile by itself:\n\n{}", errors.trim_end());
    } else if size > most_bytes && most_bytes == MOST_BYTES {
        eprintln!("error: the bundle has {size} bytes, and many judges refuse 64 KiB or more");
        eprintln!("{SMALLER}");
    } else if size > most_bytes {
        eprintln!("error: the bundle has {size} bytes, and this judge takes {most_bytes}");
    } else {
        return Ok(ExitCode::SUCCESS);
    }
    Ok(ExitCode::FAILURE)
}

fn of_source(workspace: &Workspace, source: &Path) -> Result<Bundle> {
    // What the user's own unused functions call must stay, and allowing them makes it count as used.
    let rustc = Rustc { harness: String::new(), flags: vec!["--edition=2021", "-Adead_code"] };
    let program = modules::read_crate(source)?;
    let file = assemble(workspace, &program, Author::User, MOST_BYTES, &rustc)?;
    Ok(Bundle { file, most_bytes: MOST_BYTES, rustc })
}

fn of_problem(workspace: &Workspace, args: &Args) -> Result<Bundle> {
    let problem = workspace.problem(args.problem.as_deref().unwrap_or_default())?;
    let library = features::strip(&read_library(problem.package)?)?;
    let preset = Preset::find(&library, args.judge.as_deref())?;
    let (program, algo) = preset.program(problem, &library, args.algo.as_deref())?;
    let (name, judge) = (problem.name(), args.judge.as_deref().unwrap_or_default());
    if !preset.takes_rust {
        eprintln!("note: the judge of {judge} does not list Rust among its languages");
    }

    let flag = if judge.is_empty() { String::new() } else { format!(" --as {judge}") };
    let licence = problem.package.license.as_deref().context("the problem names no licence")?;
    let header = format!(
        "// Made by `cargo xtask bundle {name}{flag} --algo {algo}`.\n\
         // Algorithm: {algo}. Licence: {licence}.\n\
         // First comes the program, then the problem's search, then the engine that runs it.\n\n"
    );
    let rustc = Rustc { harness: harness_for(&program), flags: vec!["--edition=2021"] };
    let room = preset.most_bytes.saturating_sub(header.len());
    let file = header + &assemble(workspace, &program, Author::Preset, room, &rustc)?;
    Ok(Bundle { file, most_bytes: preset.most_bytes, rustc })
}

/// What stands in for the judge's own code, if `program` is an `impl Solution`: a `main` that
/// makes its method count as used.
fn harness_for(program: &str) -> String {
    let method = || program.split_once("impl Solution")?.1.split_once("fn ")?.1.split('(').next();
    let main =
        |method| format!("fn main() {{ print!(\"{{:p}}\", Solution::{method} as *const ()); }}");
    method().map(|method| format!("\nstruct Solution;\n{}", main(method))).unwrap_or_default()
}
