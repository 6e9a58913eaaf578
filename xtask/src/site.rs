//! `cargo xtask site`: the playground as one web page.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::workspace::cargo;
use crate::Workspace;

/// Where to write the page.
#[derive(clap::Args)]
pub struct Args {
    /// The folder for index.html
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

/// Runs the playground's own program for this, whose heavy dependencies no other task needs.
pub fn run(workspace: &Workspace, Args { folder }: &Args) -> Result<ExitCode> {
    let status = cargo(workspace.root())
        // The tests' profile does not optimise, which for one short run is the quickest.
        .args([
            "run",
            "--profile",
            "test",
            "--package",
            "bfs-playground",
            "--features",
            "site",
            "--",
        ])
        .arg(std::path::absolute(folder)?)
        .status()
        .context("cannot start cargo")?;
    Ok(ExitCode::from(if status.success() { 0 } else { 2 }))
}
