//! `cargo xtask export`: one problem as a project of its own.

pub(crate) mod files;
mod library;
mod manifests;
pub(crate) mod project;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{ensure, Result};

use crate::{cases, Workspace};

/// What to export, and where.
#[derive(clap::Args)]
pub struct Args {
    /// The problem to export
    problem: String,
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Only the library, its program by hand and its tests, with no command line
    #[arg(long)]
    lib: bool,
}

/// Writes the project and says where it is.
pub fn run(workspace: &Workspace, Args { problem, folder, lib }: &Args) -> Result<ExitCode> {
    let (problem, place) = (workspace.lesson(problem)?, folder.display());
    ensure!(!folder.exists() || folder.is_dir(), "{place} is a file, not a folder");
    ensure!(cases::entries(folder)?.is_empty(), "{place} is not empty, so nothing was written");

    // Made elsewhere first: a failure leaves no half of a project, and a folder that lies inside
    // one of the crates is not copied into itself.
    let draft = tempfile::tempdir()?;
    let write = if *lib { library::write } else { project::write };
    write(workspace, problem, draft.path())?;
    files::copy(draft.path(), folder)?;

    let _ = writeln!(io::stdout(), "wrote {place}: its README says what to run there");
    Ok(ExitCode::SUCCESS)
}
