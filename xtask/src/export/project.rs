//! What an exported project holds. Every file keeps the place that it has in our workspace, so
//! no path in a manifest or a source has to change.

use std::fs;
use std::path::Path;

use anyhow::{bail, Context, Result};
use cargo_metadata::Package;

use super::{files, manifests};
use crate::cases::{self, Folder};
use crate::workspace::cargo;
use crate::{ProblemCrate, Workspace};

/// The beginnings of the names of the files at our root that any project made from it needs.
const ROOT_FILES: [&str; 6] =
    ["Cargo.lock", "LICENSE", ".gitattributes", ".gitignore", ".rustfmt.toml", "clippy.toml"];

const README: &str = include_str!("../../templates/export_readme.md");
const TEST_NAME: &str = "testdata";
const TEST_FILES: [(&str, &str); 4] = [
    ("main.rs", include_str!("../../templates/cases_test.rs")),
    ("cases/mod.rs", include_str!("../cases/mod.rs")),
    ("cases/frame.rs", include_str!("../cases/frame.rs")),
    ("cases/process.rs", include_str!("../cases/process.rs")),
];

/// Writes the project for `problem` into the empty folder `to`.
pub fn write(workspace: &Workspace, problem: ProblemCrate, to: &Path) -> Result<()> {
    let crates = workspace.with_dependencies([problem.package], |_| true);
    let members = folders_of(workspace, &crates)?;
    let (home, testdata) = (&members[0], format!("testdata/{}", problem.name()));
    let blanks = blanks(workspace, problem, home, &testdata)?;

    for folder in members.iter().chain([&testdata]) {
        files::copy(&workspace.root().join(folder), &to.join(folder))?;
    }
    files::write(&to.join("README.md"), &filled(README, problem, &blanks))?;
    for (name, text) in TEST_FILES {
        let path = to.join(home).join("tests").join(TEST_NAME).join(name);
        files::write(&path, &filled(text, problem, &blanks))?;
    }

    let ours = fs::read_to_string(&problem.package.manifest_path)?;
    fs::write(to.join(home).join("Cargo.toml"), manifests::problem(&ours, TEST_NAME)?)?;
    let is_needed = |name: &str| {
        manifests::TEST_DEPENDENCIES.contains(&name) || manifests::is_used(&crates, name, |_| true)
    };
    write_root(workspace, to, &members, is_needed)
}

/// Writes the files at the root of a project whose crates are in place, in the folders `members`.
pub fn write_root(
    workspace: &Workspace,
    to: &Path,
    members: &[String],
    is_needed: impl Fn(&str) -> bool,
) -> Result<()> {
    for path in cases::entries(workspace.root())? {
        let name = path.strip_prefix(workspace.root())?;
        if ROOT_FILES.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            files::copy(&path, &to.join(name))?;
        }
    }
    let ours = fs::read_to_string(workspace.root().join("Cargo.toml"))?;
    files::write(&to.join("Cargo.toml"), &manifests::workspace(&ours, members, is_needed)?)?;
    prune_lock_file(workspace, to)
}

/// The folder of each of `crates` from the workspace's root, as a manifest spells it on any system.
pub fn folders_of(workspace: &Workspace, crates: &[&Package]) -> Result<Vec<String>> {
    let folder_of = |package: &&Package| {
        let manifest = package.manifest_path.strip_prefix(workspace.root())?;
        Ok(Vec::from_iter(manifest.parent().context("a manifest has no folder")?).join("/"))
    };
    crates.iter().map(folder_of).collect()
}

/// A name between double braces in a template, and what replaces it.
type Blank = (&'static str, String);

fn blanks(
    workspace: &Workspace,
    problem: ProblemCrate,
    home: &str,
    testdata: &str,
) -> Result<[Blank; 4]> {
    let cases = Folder::read(&workspace.root().join(testdata))?.cases;
    // The README shows a case that needs no arguments, and "sample" if there is one.
    let sample =
        cases.iter().min_by_key(|case| (case.file("args").exists(), !case.name.contains("sample")));
    let sample = sample.with_context(|| format!("{testdata} has no cases to export"))?;
    let binary = problem.package.targets.iter().find(|target| target.is_bin());
    Ok([
        ("binary", binary.context("a problem has no binary")?.name.clone()),
        ("home", home.to_owned()),
        ("cases", "../".repeat(home.split('/').count()) + testdata),
        ("sample", sample.name.clone()),
    ])
}

/// `template` with the name and description of `problem` filled in, and the other `blanks`.
pub fn filled(template: &str, problem: ProblemCrate, blanks: &[Blank]) -> String {
    let description = problem.package.description.clone().unwrap_or("A search problem".into());
    let own = [("problem", problem.name().to_owned()), ("description", description)];
    let fill =
        |text: String, (name, value): &Blank| text.replace(&format!("{{{{{name}}}}}"), value);
    own.iter().chain(blanks).fold(template.to_owned(), fill)
}

/// Cargo drops the packages that are no longer needed, and keeps the versions of the rest.
pub fn prune_lock_file(workspace: &Workspace, project: &Path) -> Result<()> {
    let mut complaint = Vec::new();
    // It needs the network only for packages that this machine has never looked up.
    for offline in [Some("--offline"), None] {
        let output = cargo(workspace.root())
            .args(["update", "--workspace", "--quiet", "--manifest-path"])
            .arg(project.join("Cargo.toml"))
            .args(offline)
            .output()
            .context("cannot start cargo")?;
        if output.status.success() {
            return Ok(());
        }
        complaint = output.stderr;
    }
    bail!("cannot write the lock file:\n{}", String::from_utf8_lossy(&complaint).trim_end())
}
