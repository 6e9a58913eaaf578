//! `cargo xtask bundle`: one file for an online judge.
//!
//! `hand_in` fits a lesson's program by hand to a judge. Where a program names our libraries,
//! `libraries` puts them after it, and `prune` leaves out whatever it does not use.

mod dead;
mod edit;
mod hand_in;
mod libraries;
mod modules;
mod paths;
mod prune;
mod rustc;
mod tokens;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::Workspace;
use prune::prune;
use rustc::{Author, Rustc};

/// Many judges refuse 64 KiB or more.
const MOST_BYTES: usize = 65_535;
const MOST_BYTES_ON_SPOJ: usize = 50_000;
const SITES_WITHOUT_RUST: [&str; 3] = ["hdu", "poj", "usaco"];

/// What to bundle.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The problem whose program by hand to print
    #[arg(required_unless_present = "source")]
    problem: Option<String>,
    /// Follow an online judge's rules and formats
    #[arg(long = "as", value_name = "JUDGE")]
    judge: Option<String>,
    /// Use the library's algorithm of this name, if it is not the one that the lesson teaches
    #[arg(long)]
    algo: Option<String>,
    /// Bundle your own program instead, with what it uses of bfs_core, bfs_input and the problems
    #[arg(long, value_name = "FILE", conflicts_with_all = ["problem", "judge", "algo"])]
    source: Option<PathBuf>,
}

/// Prints the bundle. The exit code is 1 if a judge would refuse it.
pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let (program, author) = match &args.source {
        Some(source) => (modules::read_crate(source)?, Author::User),
        None => {
            let problem = workspace.lesson(args.problem.as_deref().unwrap_or_default())?;
            let (judge, algo) = (args.judge.as_deref(), args.algo.as_deref());
            (hand_in::program(problem, judge, algo)?, Author::Lesson)
        }
    };
    let rustc = Rustc::new(&program, author);
    let (program, libraries) = libraries::beside(workspace, &program)?;
    // The user's own text stays as it is, while a lesson's loses what its replaced parts used.
    let fixed = if author == Author::User { program.len() } else { 0 };
    let file = prune(program + &libraries, fixed, &rustc)?;
    let file = file.replace(libraries::WATCHED, libraries::ALLOWED);
    match io::stdout().write_all(file.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(ExitCode::SUCCESS),
        written => written.context("cannot print the bundle")?,
    }

    let judge = args.judge.as_deref().unwrap_or_default();
    let site = judge.split('-').next().unwrap_or_default();
    if SITES_WITHOUT_RUST.contains(&site) {
        eprintln!("note: the judge of {judge} does not list Rust among its languages");
    }
    let (size, errors) = (file.len(), rustc::errors(&rustc.check(&file)?));
    if !errors.is_empty() {
        eprintln!("error: the bundle does not compile by itself:\n\n{}", errors.trim_end());
    } else if size > MOST_BYTES {
        eprintln!("error: the bundle has {size} bytes, and many judges refuse 64 KiB or more");
        eprintln!("hint: a problem's parser brings the most code, so build it from plain data");
        eprintln!("hint: for less still, call one engine on its `space` in place of `solve`");
    } else if site == "spoj" && size > MOST_BYTES_ON_SPOJ {
        eprintln!("error: the bundle has {size} bytes, and this judge takes {MOST_BYTES_ON_SPOJ}");
    } else {
        return Ok(ExitCode::SUCCESS);
    }
    Ok(ExitCode::FAILURE)
}
