//! What cargo knows about the workspace. No problem is named anywhere in this crate.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{ensure, Context, Result};
use cargo_metadata::{Dependency, Message, Metadata, MetadataCommand, Package, Target};

/// The cargo workspace around the current folder.
pub struct Workspace {
    metadata: Metadata,
}

/// A member under `crates/` that has a binary of its own name.
#[derive(Clone, Copy)]
pub struct ProblemCrate<'a> {
    pub(crate) package: &'a Package,
}

impl<'a> ProblemCrate<'a> {
    /// The name of its crate and of its folder in `testdata/`.
    pub fn name(self) -> &'a str {
        &self.package.name
    }
}

impl Workspace {
    /// Asks cargo about the workspace.
    pub fn current() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().exec();
        Ok(Self { metadata: metadata.context("cannot read the workspace")? })
    }

    /// The folder of the workspace's `Cargo.toml`.
    pub fn root(&self) -> &Path {
        self.metadata.workspace_root.as_std_path()
    }

    /// The folder that holds a folder of cases for each problem.
    pub fn testdata(&self) -> PathBuf {
        self.root().join("testdata")
    }

    /// Every problem, in alphabetical order.
    pub fn problems(&self) -> Vec<ProblemCrate<'_>> {
        let mut problems: Vec<_> = self
            .crates()
            .filter(|package| is_problem(package))
            .map(|package| ProblemCrate { package })
            .collect();
        problems.sort_by_key(|problem| problem.name());
        problems
    }

    /// The problems that have a library, and with it a lesson and hand-ins.
    pub fn lessons(&self) -> Vec<ProblemCrate<'_>> {
        self.problems().into_iter().filter(has_library).collect()
    }

    /// The problem called `name`, or an error that lists the problems.
    pub fn problem(&self, name: &str) -> Result<ProblemCrate<'_>> {
        let problems = self.problems();
        problems.iter().copied().find(|problem| problem.name() == name).with_context(|| {
            let names: Vec<_> = problems.iter().map(|problem| problem.name()).collect();
            format!("no problem is called {name:?}; the problems are {}", names.join(", "))
        })
    }

    /// The problem called `name`, if it is one of the [lessons](Workspace::lessons).
    pub fn lesson(&self, name: &str) -> Result<ProblemCrate<'_>> {
        let problem = self.problem(name)?;
        ensure!(
            has_library(&problem),
            "{name} is one file with no library: copy its folder instead"
        );
        Ok(problem)
    }

    /// Builds the binaries of `problems` and returns their paths, in the same order.
    pub fn build(&self, problems: &[ProblemCrate]) -> Result<Vec<PathBuf>> {
        let output = cargo(self.root())
            .args(["build", "--quiet", "--bins", "--message-format=json-render-diagnostics"])
            .args(problems.iter().flat_map(|problem| ["--package", problem.name()]))
            .stderr(Stdio::inherit())
            .output()
            .context("cannot start cargo")?;
        ensure!(output.status.success(), "the binaries do not build");

        // Only cargo knows where its settings and the environment put the binaries.
        let built: Vec<_> = Message::parse_stream(&output.stdout[..])
            .filter_map(|message| match message {
                Ok(Message::CompilerArtifact(built)) => Some((built.package_id, built.executable?)),
                _ => None,
            })
            .collect();
        let binary_of = |problem: &ProblemCrate| {
            let found = built.iter().find(|(id, _)| *id == problem.package.id);
            found.map(|(_, path)| path.into()).with_context(|| {
                format!("cargo built no binary for {}: is `cli` a default feature?", problem.name())
            })
        };
        problems.iter().map(binary_of).collect()
    }

    /// Whether a member is called `name`.
    pub(crate) fn has_package(&self, name: &str) -> bool {
        self.metadata.packages.iter().any(|package| *package.name == name)
    }

    /// The members under `crates/` that are not problems.
    pub(crate) fn shared_crates(&self) -> impl Iterator<Item = &Package> {
        self.crates().filter(|package| !is_problem(package))
    }

    /// `roots` and the members that they reach through dependencies that `count`. Each comes
    /// before all that it depends on.
    pub(crate) fn with_dependencies<'a>(
        &'a self,
        roots: impl IntoIterator<Item = &'a Package>,
        counts: fn(&Dependency) -> bool,
    ) -> Vec<&'a Package> {
        let (mut seen, mut finished) = (HashSet::new(), Vec::new());
        for root in roots {
            self.depth_first(root, counts, &mut seen, &mut finished);
        }
        finished.reverse();
        finished
    }

    fn depth_first<'a>(
        &'a self,
        package: &'a Package,
        counts: fn(&Dependency) -> bool,
        seen: &mut HashSet<&'a str>,
        finished: &mut Vec<&'a Package>,
    ) {
        if !seen.insert(&package.name) {
            return;
        }
        for dependency in package.dependencies.iter().filter(|it| it.path.is_some() && counts(it)) {
            if let Some(member) = self.crates().find(|member| *member.name == dependency.name) {
                self.depth_first(member, counts, seen, finished);
            }
        }
        finished.push(package);
    }

    /// The members under `crates/`.
    fn crates(&self) -> impl Iterator<Item = &Package> {
        let folder = self.root().join("crates");
        let members = self.metadata.packages.iter();
        members.filter(move |package| package.manifest_path.starts_with(&folder))
    }
}

fn has_library(problem: &ProblemCrate) -> bool {
    problem.package.targets.iter().any(Target::is_lib)
}

fn is_problem(package: &Package) -> bool {
    package.targets.iter().any(|target| target.is_bin() && target.name == *package.name)
}

/// The cargo that runs this program, set to work in `folder`.
pub(crate) fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // A relative target folder is relative to where the user stands.
    if let Some(Ok(target)) = env::var_os("CARGO_TARGET_DIR").map(std::path::absolute) {
        command.env("CARGO_TARGET_DIR", target);
    }
    command.current_dir(folder);
    command
}
