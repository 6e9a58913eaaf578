//! The libraries that a program names, as modules that need no crate but std.

use anyhow::{bail, Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Package, Target};
use syn::visit::{self, Visit};
use syn::{Attribute, BinOp, Expr, Item};

use super::edit::{last_name, parse, range, Edits};
use super::tokens::{compact, tokens};
use super::{modules, paths};
use crate::Workspace;

/// Stands above each library while it is pruned, whatever the program says about lints.
pub const WATCHED: &str = "#[deny(dead_code, unused_imports)] // bundled\n";
/// Stands there afterwards, since some variables, fields and variants are left that nothing uses.
pub const ALLOWED: &str =
    concat!("// Licence: ", env!("CARGO_PKG_LICENSE"), ".\n#[allow(unused)]\n");

/// The crates whose types are replaced by those of std.
const REPLACED: [&str; 2] = ["ahash", "smallvec"];

/// `program` with paths that reach the libraries as modules, and those modules.
pub fn beside(workspace: &Workspace, program: &str) -> Result<(String, String)> {
    let (words, items) = (tokens(program)?, parse(program)?.items);
    let is_own =
        |name: &str| items.iter().any(|it| matches!(it, Item::Mod(it) if it.ident == name));
    let problems = workspace.lessons().into_iter().map(|problem| problem.package);
    let named = workspace.shared_crates().chain(problems).filter(|package| {
        library_of(package)
            .is_ok_and(|it| paths::names_crate(&words, &it.name) && !is_own(&it.name))
    });
    let packages = workspace.with_dependencies(named, is_always_needed);
    let names = packages.iter().map(|package| Ok(library_of(package)?.name.as_str()));
    let names = names.collect::<Result<Vec<_>>>()?;

    let mut modules = String::new();
    for (package, name) in packages.iter().zip(&names) {
        for needed in package.dependencies.iter().filter(|it| is_always_needed(it)) {
            let needed = needed.name.replace('-', "_");
            if !names.contains(&&*needed) && !REPLACED.contains(&&*needed) {
                bail!("{name} cannot be bundled: it needs {needed}, which judges do not have");
            }
        }
        // The libraries are private modules, or else the lint would count their exports as used.
        let hide = |text: String, name| {
            text.replace(&format!("pub use {name};"), &format!("pub(crate) use {name};"))
        };
        let library = paths::in_library(&names.iter().fold(read(package)?, hide), name, &names)?;
        modules += &format!("\n\n{WATCHED}mod {name} {{\n{}\n}}\n", compact(&library)?);
    }
    Ok((paths::in_program(program, &names)?, modules))
}

/// The library of `package` as one text, without tests or features, and on the types of std.
pub fn read(package: &Package) -> Result<String> {
    let text = modules::read_crate(library_of(package)?.src_path.as_ref())?;
    let mut stripper = Stripper(Edits::new(&text));
    stripper.visit_file(&parse(&text)?);
    Ok(stripper.0.apply())
}

fn is_always_needed(dependency: &Dependency) -> bool {
    dependency.kind == DependencyKind::Normal && !dependency.optional
}

fn library_of(package: &Package) -> Result<&Target> {
    let library = package.targets.iter().find(|target| target.is_lib());
    library.with_context(|| format!("{} has no library", package.name))
}

struct Stripper<'a>(Edits<'a>);

impl Stripper<'_> {
    /// Removes an item that is switched off. Any other `cfg` is left for the judge's compiler.
    fn is_removed(&mut self, item: &impl syn::spanned::Spanned) -> bool {
        let lines = self.0.original(range(item)).lines().map(str::trim_start);
        let mut attributes = lines.take_while(|it| it.starts_with("#[") || it.starts_with("//"));
        let is_off = attributes.any(|it| it == "#[cfg(test)]" || it.starts_with("#[cfg(feature"));
        if is_off {
            self.0.remove(range(item));
        }
        is_off
    }
}

impl Visit<'_> for Stripper<'_> {
    fn visit_item(&mut self, item: &Item) {
        if !self.is_removed(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !self.is_removed(item) {
            visit::visit_impl_item(self, item);
        }
    }

    /// These speak to readers, to lints and to other crates, which a bundle does not have.
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let advice = ["doc", "allow", "inline", "must_use", "non_exhaustive"];
        if advice.iter().any(|name| attribute.path().is_ident(name))
            || self.0.original(range(attribute)).starts_with("#[cfg_attr(feature")
        {
            self.0.remove(range(attribute));
        }
    }

    /// The lint takes `algo == Algo::Bfs` for making a `Bfs`, but not so a pattern.
    fn visit_expr_binary(&mut self, test: &syn::ExprBinary) {
        if let (BinOp::Eq(_), Expr::Path(right)) = (test.op, &*test.right) {
            let name = last_name(&right.path);
            if name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase) {
                self.0.insert(range(test).start, "matches!(");
                self.0.replace(range(&test.op), ",");
                self.0.insert(range(test).end, ")");
            }
        }
        visit::visit_expr_binary(self, test);
    }

    /// The libraries name other crates' types only in aliases.
    fn visit_item_type(&mut self, alias: &syn::ItemType) {
        let meaning = self.0.original(range(&alias.ty));
        if meaning == "ahash::AHasher" {
            self.0.replace(range(&alias.ty), "std::collections::hash_map::DefaultHasher");
        } else if let Some((element, _)) =
            meaning.strip_prefix("smallvec::SmallVec<[").and_then(|rest| rest.split_once(';'))
        {
            self.0.replace(range(&alias.ty), format!("Vec<{element}>"));
        }
        visit::visit_item_type(self, alias);
    }
}
