//! A program and the libraries that it needs, as one file.
//!
//! ```text
//! the program, at the root       a preset's few lines, or a student's own text
//! mod problem { … }              each library before those that it uses
//! mod bfs_core { … }
//! ```

use anyhow::{bail, Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Package, Target};
use syn::{Item, Visibility};

use super::edit::{parse, range, Edits};
use super::layout::{indented, without_item_docs, Style};
use super::prune::prune;
use super::rustc::Rustc;
use super::tokens::tokens;
use super::{editions, features, modules, paths, std_types};
use crate::Workspace;

/// Stands above each library while it is pruned, whatever the program says about lints.
const WATCHED: &str = "#[deny(dead_code, unused_imports)]\n";
/// A pruned library keeps some variables, fields and variants that nothing uses.
const ALLOWED: &str = "#[allow(unused)]\n";

/// The styles of a problem's library and of the others, in the order in which they are tried. The
/// solver is what a student came to read, so the others give way first.
const LAYOUTS: [(Style, Style); 6] = [
    (Style::Full, Style::Brief),
    (Style::Full, Style::Bare),
    (Style::Brief, Style::Bare),
    (Style::Bare, Style::Bare),
    (Style::Bare, Style::Flat),
    (Style::Flat, Style::Flat),
];

/// Whose text a program is.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    /// A preset's, which is pruned like a library.
    Preset,
    /// The user's, which stays as it is.
    User,
}

/// `program` and what it uses of the libraries, in at most `most_bytes` if it can be.
pub fn assemble(
    workspace: &Workspace,
    program: &str,
    author: Author,
    most_bytes: usize,
    rustc: &Rustc,
) -> Result<String> {
    let (words, problems) = (tokens(program)?, workspace.problems());
    let problems: Vec<_> = problems.iter().map(|problem| problem.package).collect();
    let own_modules = parse(program)?.items;
    let is_own =
        |name: &str| own_modules.iter().any(|it| matches!(it, Item::Mod(it) if it.ident == name));
    let named = workspace.shared_crates().chain(problems.iter().copied()).filter(|package| {
        library_of(package)
            .is_ok_and(|it| paths::names_crate(&words, &it.name) && !is_own(&it.name))
    });
    let packages = workspace.with_dependencies(named, is_always_needed);
    let names = packages.iter().map(|package| Ok(library_of(package)?.name.as_str()));
    let names = names.collect::<Result<Vec<_>>>()?;

    let mut text = paths::in_program(program, &names)?;
    if packages.is_empty() {
        return Ok(text);
    }
    text += if text.ends_with('\n') { "" } else { "\n" };
    let fixed = if author == Author::User { text.len() } else { 0 };
    let (mut enums, mut solvers) = (Vec::new(), Vec::new());
    for (package, name) in packages.iter().zip(&names) {
        let mut library = read_library(package)?;
        if problems.contains(package) {
            enums.extend(choices(&parse(&library)?.items, &library));
            solvers.push(format!("{WATCHED}mod {name} "));
            library = with_search_first(&library)?;
        } else {
            // No layout keeps these comments, and every later step is quicker without them.
            library = without_item_docs(&library)?;
        }
        let library = editions::make_neutral(&portable(package, &library, &names)?, &names)?;
        let library = indented(&paths::in_library(&library, name, &names)?)?;
        text += &format!("\n{WATCHED}mod {name} {{\n{library}}}\n");
    }

    let text = prune(text, fixed, &enums, rustc)?;
    let starts = text.match_indices(WATCHED).map(|(at, _)| at).filter(|&at| at >= fixed);
    let starts: Vec<_> = starts.chain([text.len()]).collect();
    let mut file = String::new();
    for (solver, others) in LAYOUTS {
        file = match author {
            Author::Preset => Style::Full.apply(&text[..starts[0]])?,
            Author::User => format!("{}\n{LICENCE}\n", &text[..fixed]),
        };
        for library in starts.windows(2).map(|ends| &text[ends[0]..ends[1]]) {
            let style =
                if solvers.iter().any(|it| library.starts_with(it)) { solver } else { others };
            file += &format!("\n{}", style.apply(&library.replacen(WATCHED, ALLOWED, 1))?);
        }
        if file.len() <= most_bytes {
            break;
        }
    }
    Ok(file)
}

const LICENCE: &str = concat!("// Licence of the libraries below: ", env!("CARGO_PKG_LICENSE"));

/// The library of `package` as one text.
pub fn read_library(package: &Package) -> Result<String> {
    modules::read_crate(library_of(package)?.src_path.as_ref())
}

/// The enums that may lose variants: a flag's values, and private ones with data, which have no numbers
/// that a cast could expose.
fn choices(items: &[Item], text: &str) -> Vec<String> {
    let within = |item: &Item| match item {
        Item::Mod(module) => choices(module.content.as_ref().map_or(&[], |it| &it.1), text),
        Item::Enum(it)
            if text[range(it)].contains("clap::ValueEnum")
                || (matches!(it.vis, Visibility::Inherited)
                    && it.variants.iter().all(|variant| !variant.fields.is_empty())) =>
        {
            vec![it.ident.to_string()]
        }
        _ => Vec::new(),
    };
    items.iter().flat_map(within).collect()
}

/// The module `search` is the lesson, so a reader should meet it first.
fn with_search_first(library: &str) -> Result<String> {
    let (mut edits, items) = (Edits::new(library), parse(library)?.items);
    if let Some(search) =
        items.iter().find(|it| matches!(it, Item::Mod(it) if it.ident == "search"))
    {
        edits.insert(range(&items[0]).start, format!("{}\n\n", &library[range(search)]));
        edits.remove(range(search));
    }
    Ok(edits.apply())
}

/// The `library` of `package`, needing no crates but std and the `bundled` ones.
fn portable(package: &Package, library: &str, bundled: &[&str]) -> Result<String> {
    for dependency in package.dependencies.iter().filter(|it| is_always_needed(it)) {
        let name = dependency.name.replace('-', "_");
        if !bundled.contains(&&*name) && !std_types::REPLACED_CRATES.contains(&&*name) {
            bail!("{} cannot be bundled: it needs {name}, which judges do not have", package.name);
        }
    }
    // The libraries are private modules, or else the lint would count all that they export as used.
    let hide = |text: String, name| {
        text.replace(&format!("pub use {name};"), &format!("pub(crate) use {name};"))
    };
    Ok(bundled.iter().fold(std_types::swap(&features::strip(library)?)?, hide))
}

fn is_always_needed(dependency: &Dependency) -> bool {
    dependency.kind == DependencyKind::Normal && !dependency.optional
}

fn library_of(package: &Package) -> Result<&Target> {
    let library = package.targets.iter().find(|target| target.is_lib());
    library.with_context(|| format!("{} has no library", package.name))
}
