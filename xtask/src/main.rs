//! The command line of `cargo xtask`.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xtask::{verify, Workspace};

/// Tasks for this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the binaries on every case in testdata/ and compare with the snapshots
    Verify(verify::Args),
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
    }
}
