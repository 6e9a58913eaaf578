//! A program and the libraries that it needs, as one file.
//!
//! ```text
//! the program, at the root       a problem's library and a main, or a student's own text
//! pub mod bfs_input { … }        each library after all that use it, so that
//! pub mod bfs_core { … }         it is pruned against what is left of them
//! ```

use std::path::Path;

use anyhow::{bail, Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Package, Target};

use super::layout::{indented, Style};
use super::prune::{prune, prune_solver};
use super::tokens::tokens;
use super::{editions, entry, features, modules, paths, std_types};
use crate::{Problem, Workspace};

/// A pruned crate keeps some imports, variables, fields and variants that nothing uses.
const ALLOWED: &str = "allow(unused)";

/// The texts that make up a bundle, before they are laid out.
pub struct Bundle {
    program: String,
    libraries: Vec<String>,
}

impl Bundle {
    /// `problem` as a program that follows `judge`.
    pub fn of_problem(
        workspace: &Workspace,
        problem: Problem,
        judge: Option<&str>,
    ) -> Result<Self> {
        let crates = workspace.with_dependencies([problem.package], is_always_needed);
        let libraries = &crates[1..];
        let names = crate_names(libraries)?;

        let library = portable(problem.package, &names)?;
        let main = entry::main_for(&library, judge)?;
        let library = editions::make_neutral(&prune_solver(&library, &main)?, &names)?;
        let (name, flag) = (problem.name(), judge.map(|judge| format!(" --as {judge}")));
        let program = format!(
            "// Made by `cargo xtask bundle {name}{}`.\n\
             // First comes the solver, then `main`, then what they use of the libraries.\n\n\
             #![{ALLOWED}]\n\n{}\n{main}",
            flag.unwrap_or_default(),
            paths::in_program(&library, &names)?,
        );
        Self::new(program, libraries)
    }

    /// The program whose `main` is in `file`.
    pub fn of_source(workspace: &Workspace, file: &Path) -> Result<Self> {
        let program = modules::read_crate(file)?;
        let tokens = tokens(&program)?;
        let named = workspace.shared_crates().filter(|package| {
            library_of(package).is_ok_and(|library| paths::names_crate(&tokens, &library.name))
        });
        let libraries = workspace.with_dependencies(named, is_always_needed);
        Self::new(paths::in_program(&program, &crate_names(&libraries)?)?, &libraries)
    }

    fn new(program: String, packages: &[&Package]) -> Result<Self> {
        let names = crate_names(packages)?;
        let (mut users, mut libraries) = (program.clone(), Vec::new());
        for (package, name) in packages.iter().zip(&names) {
            let text = prune(&portable(package, &names)?, &users)?;
            users = format!("{users}\n{text}");
            let text = paths::in_library(&editions::make_neutral(&text, &names)?, name, &names)?;
            libraries.push(format!("#[{ALLOWED}]\npub mod {name} {{\n{}}}\n", indented(&text)?));
        }
        Ok(Self { program, libraries })
    }

    /// The file. Without a style, the program stays exactly as it is.
    pub fn lay_out(&self, program: Option<Style>, engines: Style, others: Style) -> Result<String> {
        let mut file =
            program.map_or(Ok(self.program.clone()), |style| style.apply(&self.program))?;
        for (index, library) in self.libraries.iter().enumerate() {
            // Every other library depends on the engines, so they come last.
            let style = if index + 1 == self.libraries.len() { engines } else { others };
            file += if file.ends_with('\n') { "\n" } else { "\n\n" };
            if matches!(style, Style::Packed) {
                file += "// Packed to fit a judge's size limit. rustfmt unpacks it.\n";
            }
            file += &style.apply(library)?;
        }
        Ok(file)
    }
}

/// The library of `package` as one text that needs no crates but std and the `bundled` ones.
fn portable(package: &Package, bundled: &[&str]) -> Result<String> {
    for dependency in package.dependencies.iter().filter(|it| is_always_needed(it)) {
        let name = dependency.name.replace('-', "_");
        if !bundled.contains(&&*name) && !std_types::REPLACED_CRATES.contains(&&*name) {
            bail!("{} cannot be bundled: it needs {name}, which judges do not have", package.name);
        }
    }
    let text = modules::read_crate(library_of(package)?.src_path.as_ref())?;
    std_types::swap(&features::strip(&text)?)
}

fn is_always_needed(dependency: &Dependency) -> bool {
    dependency.kind == DependencyKind::Normal && !dependency.optional
}

fn crate_names<'a>(packages: &[&'a Package]) -> Result<Vec<&'a str>> {
    packages.iter().map(|package| Ok(library_of(package)?.name.as_str())).collect()
}

fn library_of(package: &Package) -> Result<&Target> {
    let library = package.targets.iter().find(|target| target.is_lib());
    library.with_context(|| format!("{} has no library", package.name))
}
