//! `cargo xtask bundle`: one file for an online judge, made from the real sources.
//!
//! Each step takes Rust text and returns Rust text:
//!
//! ```text
//! modules → features → std_types → prune → editions → paths → layout
//! ```

mod assemble;
mod edit;
mod editions;
mod entry;
mod features;
mod layout;
mod modules;
mod paths;
mod prune;
mod std_types;
mod tokens;
mod trial;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::Workspace;
use assemble::Bundle;
use layout::Style::{self, Full, Packed, Tabbed, Undocumented};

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
    /// Bundle your own program instead, with what it uses of bfs_core and bfs_input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["problem", "judge"])]
    source: Option<PathBuf>,
}

/// The styles of the program, the engines and the other libraries, in the order in which they are tried.
type Layouts = [(Option<Style>, Style, Style)];

/// The solver is what a student came to read, and then the engines. So the others give way first.
const FOR_A_PROBLEM: &Layouts = &[
    (Some(Full), Full, Full),
    (Some(Tabbed), Tabbed, Tabbed),
    (Some(Tabbed), Undocumented, Undocumented),
    (Some(Tabbed), Undocumented, Packed),
    (Some(Tabbed), Packed, Packed),
    (Some(Packed), Packed, Packed),
];
const FOR_A_SOURCE: &Layouts = &[
    (None, Full, Full),
    (None, Tabbed, Tabbed),
    (None, Undocumented, Undocumented),
    (None, Packed, Packed),
];

/// Prints the bundle. The exit code is 1 if a judge would refuse it.
pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let file = match &args.source {
        Some(source) => fit(&Bundle::of_source(workspace, source)?, FOR_A_SOURCE)?,
        None => {
            let problem = workspace.problem(args.problem.as_deref().unwrap_or_default())?;
            fit(&Bundle::of_problem(workspace, problem, args.judge.as_deref())?, FOR_A_PROBLEM)?
        }
    };
    match io::stdout().write_all(file.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(ExitCode::SUCCESS),
        written => written.context("cannot print the bundle")?,
    }
    let Some(objection) = trial::objection(&file)? else { return Ok(ExitCode::SUCCESS) };
    eprintln!("error: {objection}");
    Ok(ExitCode::FAILURE)
}

/// The first layout that is small enough, or else the last.
fn fit(bundle: &Bundle, layouts: &Layouts) -> Result<String> {
    let mut file = String::new();
    for &(program, engines, others) in layouts {
        file = bundle.lay_out(program, engines, others)?;
        if file.len() < trial::MOST_BYTES {
            break;
        }
    }
    Ok(file)
}
