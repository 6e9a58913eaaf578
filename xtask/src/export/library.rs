//! What `export --lib` holds: a problem's library, its program by hand and its tests, and of the
//! crates that it needs only their sources.

use std::fs;
use std::path::Path;

use anyhow::Result;
use cargo_metadata::Dependency;
use syn::spanned::Spanned;
use syn::Item;

use super::{files, manifests, project};
use crate::{ProblemCrate, Workspace};

const README: &str = include_str!("../../templates/export_lib_readme.md");
/// What another crate needs in order to build. Its README is its documentation.
const SOURCES: [&str; 3] = ["Cargo.toml", "README.md", "src"];
/// What serves only the command line or this workspace's tasks.
const NOT_FOR_A_LIBRARY: [&str; 5] =
    ["src/cli", "src/main.rs", "bundle", "pack", "examples/mistakes.toml"];

/// Writes the project for `problem` into the empty folder `to`.
pub fn write(workspace: &Workspace, problem: ProblemCrate, to: &Path) -> Result<()> {
    let crates = workspace.with_dependencies([problem.package], is_needed);
    let members = project::folders_of(workspace, &crates)?;
    let (from, home) = (workspace.root(), to.join(&members[0]));
    files::copy(&from.join(&members[0]), &home)?;
    for (member, name) in members[1..].iter().flat_map(|member| SOURCES.map(|name| (member, name)))
    {
        files::copy(&from.join(member).join(name), &to.join(member).join(name))?;
    }

    for path in NOT_FOR_A_LIBRARY.map(|name| home.join(name)).iter().filter(|path| path.exists()) {
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }?;
    }
    fs::write(home.join("src/lib.rs"), without_cli(fs::read_to_string(home.join("src/lib.rs"))?)?)?;
    let ours = fs::read_to_string(&problem.package.manifest_path)?;
    fs::write(home.join("Cargo.toml"), manifests::library(&ours)?)?;

    let example = problem.name().replace('-', "_") + "_by_hand";
    let blanks = [("home", members[0].clone()), ("example", example)];
    files::write(&to.join("README.md"), &project::filled(README, problem, &blanks))?;
    let is_needed = |name: &str| manifests::is_used(&crates, name, is_needed);
    project::write_root(workspace, to, &members, is_needed)
}

fn is_needed(dependency: &Dependency) -> bool {
    !dependency.optional && dependency.name != "bfs-cli"
}

/// `lib_rs` without its `mod cli;`. The module is switched off, but rustfmt would look for its file.
fn without_cli(lib_rs: String) -> Result<String> {
    let items = syn::parse_file(&lib_rs)?.items;
    let cli = items.iter().find(|item| matches!(item, Item::Mod(module) if module.ident == "cli"));
    let Some(span) = cli.map(Spanned::span) else { return Ok(lib_rs) };
    let is_kept =
        |(number, _): &(usize, &str)| !(span.start().line..=span.end().line).contains(number);
    Ok((1..).zip(lib_rs.split_inclusive('\n')).filter(is_kept).map(|(_, line)| line).collect())
}
