//! A `use` as a list of the names that it brings in, so that each can be dropped alone.

use std::ops::Range;

use syn::{ItemUse, UseTree};

use crate::bundle::edit::{range, Edits};

/// One name of a `use`: `b` or `c` in `use a::{b, c}`.
pub struct Import {
    pub range: Range<usize>,
    /// The path to the thing, which ends with its own name.
    pub path: Vec<String>,
    /// What this module calls it. `*` and `as _` have no name.
    pub name: Option<String>,
}

/// The names that `item` brings in.
pub fn imports(item: &ItemUse) -> Vec<Import> {
    leaves(&item.tree, &[])
}

/// Rewrites `item` to bring in only those names whose range `is_kept`. Returns whether any is left.
pub fn narrow(item: &ItemUse, is_kept: &impl Fn(Range<usize>) -> bool, edits: &mut Edits) -> bool {
    let Some(narrowed) = spell(&item.tree, is_kept, edits) else { return false };
    if !imports(item).into_iter().all(|import| is_kept(import.range)) {
        edits.replace(range(&item.tree), narrowed);
    }
    true
}

fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<Import> {
    let extended = |last: &syn::Ident| match last == "self" && !prefix.is_empty() {
        true => prefix.to_vec(),
        false => [prefix, &[last.to_string()]].concat(),
    };
    let (path, name) = match tree {
        UseTree::Path(step) => return leaves(&step.tree, &extended(&step.ident)),
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| leaves(tree, prefix)).collect()
        }
        UseTree::Name(leaf) => (extended(&leaf.ident), extended(&leaf.ident).pop()),
        UseTree::Rename(leaf) => (extended(&leaf.ident), Some(leaf.rename.to_string())),
        UseTree::Glob(_) => (prefix.to_vec(), None),
    };
    vec![Import { range: range(tree), path, name: name.filter(|name| name != "_") }]
}

fn spell(tree: &UseTree, is_kept: &impl Fn(Range<usize>) -> bool, edits: &Edits) -> Option<String> {
    match tree {
        UseTree::Path(step) => {
            Some(format!("{}::{}", step.ident, spell(&step.tree, is_kept, edits)?))
        }
        UseTree::Group(group) => {
            let kept: Vec<_> =
                group.items.iter().filter_map(|tree| spell(tree, is_kept, edits)).collect();
            match &kept[..] {
                [] => None,
                [only] if !only.starts_with("self") => Some(only.clone()),
                _ => Some(format!("{{{}}}", kept.join(", "))),
            }
        }
        leaf => is_kept(range(leaf)).then(|| edits.original(range(leaf)).to_owned()),
    }
}
