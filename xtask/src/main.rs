//! The command line of `cargo xtask`.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xtask::{bundle, export, new, site, verify, Workspace};

/// Tasks for this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the binaries on every case in testdata/ and compare with the snapshots
    Verify(verify::Args),
    /// Print a solver, or your own program, as one file for an online judge
    Bundle(bundle::Args),
    /// Write a problem, the crates it needs and its cases as a standalone project
    Export(export::Args),
    /// Start a puzzle of your own: a project with one source file
    New(new::Args),
    /// Write the playground: the whole course as one web page
    Site(site::Args),
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(task: Task) -> Result<ExitCode> {
    let workspace = Workspace::current()?;
    match task {
        Task::Verify(args) => verify::run(&workspace, &args),
        Task::Bundle(args) => bundle::run(&workspace, &args),
        Task::Export(args) => export::run(&workspace, &args),
        Task::New(args) => new::run(&workspace, &args),
        Task::Site(args) => site::run(&workspace, &args),
    }
}
