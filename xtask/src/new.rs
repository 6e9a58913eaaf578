//! `cargo xtask new`: a project for a puzzle of one's own, with one source file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{ensure, Context, Result};
use toml_edit::{value, DocumentMut, InlineTable};

use crate::export::{files, project};
use crate::{cases, Workspace};

const SOURCE: &str = include_str!("../../crates/bfs-cli/examples/warehouse.rs");
const README: &str = include_str!("../templates/new_readme.md");
const SAMPLE: &str = "@...\n.B#.\n....\n....\n";
const LIBRARIES: [&str; 2] = ["bfs-cli", "bfs-core"];

const PACKAGE: &str = r#"[package]
name = ""
version = "0.1.0"
edition = "2021"

[dependencies]
"#;

/// A member of our workspace has these settings from there.
const STANDING_ALONE: &str = "
# This is a project of its own, even if it lies inside another.
[workspace]

# Searches are slow without any optimisation.
[profile.dev]
opt-level = 1
";

/// Where to write the project, and where it finds the libraries.
#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder, which also names the command. `crates/NAME` joins this workspace
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Depend on the repository at URL and not on this folder, so that the project builds anywhere
    #[arg(long, value_name = "URL")]
    git: Option<String>,
}

/// Writes the project and says what to do next.
pub fn run(workspace: &Workspace, Args { folder, git }: &Args) -> Result<ExitCode> {
    let place = folder.display();
    ensure!(!folder.exists() || folder.is_dir(), "{place} is a file, not a folder");
    ensure!(cases::entries(folder)?.is_empty(), "{place} is not empty, so nothing was written");
    let folder = folder.canonicalize().or_else(|_| std::path::absolute(folder))?;
    let name = name_of(&folder)?;
    ensure!(!workspace.has_package(name), "a crate of this workspace is called {name} already");
    let is_member = folder.parent().is_some_and(|parent| {
        parent.canonicalize().ok() == workspace.root().join("crates").canonicalize().ok()
    });
    ensure!(!is_member || git.is_none(), "a crate of this workspace needs no --git");

    let mut manifest: DocumentMut = PACKAGE.parse()?;
    manifest["package"]["name"] = value(name);
    for library in LIBRARIES {
        let path = workspace.root().join("crates").join(library);
        let origin: (&str, toml_edit::Value) = match git {
            _ if is_member => ("workspace", true.into()),
            Some(url) => ("git", url.into()),
            None => ("path", path.to_string_lossy().as_ref().into()),
        };
        manifest["dependencies"][library] = value(InlineTable::from_iter([origin]));
    }

    // Made elsewhere first, so that a failure leaves no half of a project.
    let draft = tempfile::tempdir()?;
    let write = |path: &str, text: &str| files::write(&draft.path().join(path), text);
    write("Cargo.toml", &format!("{manifest}{}", if is_member { "" } else { STANDING_ALONE }))?;
    write("src/main.rs", SOURCE)?;
    write("README.md", &README.replace("{{name}}", name))?;
    write("sample.in", SAMPLE)?;
    let mut next = "its README says what to run there".to_owned();
    if is_member {
        files::write(&workspace.testdata().join(name).join("sample.in"), SAMPLE)?;
        next += &format!("; `cargo xtask verify {name} --bless` takes its first snapshot");
    } else {
        write(".gitignore", "/target\n")?;
        // Our lock file holds the other crates to the versions that the libraries are tested with.
        for name in [".rustfmt.toml", "Cargo.lock"] {
            files::copy(&workspace.root().join(name), &draft.path().join(name))?;
        }
        if git.is_none() {
            project::prune_lock_file(workspace, draft.path())?;
        }
    }
    files::copy(draft.path(), &folder)?;
    let _ = writeln!(io::stdout(), "wrote {place}: {next}");
    Ok(ExitCode::SUCCESS)
}

/// The name of the `folder`, if a package can have it.
fn name_of(folder: &Path) -> Result<&str> {
    let is_name = |name: &&str| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
            // Cargo keeps these for folders of its own.
            && !["build", "deps", "examples", "incremental"].contains(name)
    };
    folder.file_name().and_then(|name| name.to_str()).filter(is_name).context(
        "the folder names the command, so call it something like rush-hour: letters, digits and -",
    )
}
