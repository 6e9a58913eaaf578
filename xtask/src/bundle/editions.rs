//! Without `--edition`, rustc reads a file as Rust 2015. These rewrites keep the meaning that
//! Rust 2021 gives the code, in words that every edition reads alike.
//!
//! One difference has no rewrite: before 2021 a closure borrows a whole variable, not just the
//! fields that it uses. The tests that compile each bundle in each edition catch that.

use anyhow::Result;
use syn::visit::{self, Visit};
use syn::{ExprMethodCall, File, Item, ItemMod, ItemUse, Macro, UseTree};

use super::edit::{parse, range, Edits};
use super::tokens::tokens;

/// The traits that joined the prelude in 2021: their home, name and method.
const NEW_IN_PRELUDE: [[&str; 3]; 3] = [
    ["std::convert", "TryFrom", "try_from"],
    ["std::convert", "TryInto", "try_into"],
    ["std::iter", "FromIterator", "from_iter"],
];

/// `text` for any edition. Of other crates it may name only std and the `libraries`.
pub fn make_neutral(text: &str, libraries: &[&str]) -> Result<String> {
    let mut rewriter = Rewriter { edits: Edits::new(text), libraries };
    rewriter.visit_file(&parse(text)?);
    Ok(rewriter.edits.apply())
}

struct Rewriter<'a> {
    edits: Edits<'a>,
    libraries: &'a [&'a str],
}

impl Visit<'_> for Rewriter<'_> {
    fn visit_file(&mut self, file: &File) {
        self.import_prelude(&file.items);
        visit::visit_file(self, file);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.import_prelude(module.content.as_ref().map_or(&[], |(_, items)| items));
        visit::visit_item_mod(self, module);
    }

    /// In 2015 an import starts at the crate's root unless it says `self`.
    fn visit_item_use(&mut self, import: &ItemUse) {
        let UseTree::Path(path) = &import.tree else { return };
        let mut anchors = ["std", "crate", "self", "super"].iter().chain(self.libraries);
        if import.leading_colon.is_none() && !anchors.any(|anchor| path.ident == anchor) {
            self.edits.insert(range(path).start, "self::");
        }
    }

    /// Before 2021 `array.into_iter()` yields references. Only types could tell which are arrays.
    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        if call.method == "into_iter" {
            let receiver = range(&call.receiver);
            self.edits.insert(receiver.start, "IntoIterator::into_iter(");
            self.edits.replace(receiver.end..range(call).end, ")");
        }
        visit::visit_expr_method_call(self, call);
    }

    /// Before 2021 a panic's message is a format string only if arguments follow it.
    fn visit_macro(&mut self, call: &Macro) {
        let panics = ["panic", "unreachable", "assert", "debug_assert"];
        let Some(last) = call.tokens.clone().into_iter().last() else { return };
        let message = self.edits.original(range(&last));
        let is_format = message.starts_with('"') && message.contains('{');
        let is_whole_argument = {
            let before = self.edits.original(0..range(&last).start).trim_end();
            before.ends_with(['(', ','])
        };
        if is_format && is_whole_argument && panics.iter().any(|name| call.path.is_ident(name)) {
            self.edits.replace(range(&last), format!("\"{{}}\", format_args!({message})"));
        }
    }
}

impl Rewriter<'_> {
    fn import_prelude(&mut self, items: &[Item]) {
        let Some(first) = items.first().map(range) else { return };
        let indentation = self.edits.original(0..first.start).rsplit('\n').next().unwrap_or("");
        let (mut imported, mut used) = (Vec::new(), Vec::new());
        for item in items {
            let tokens = tokens(self.edits.original(range(item))).unwrap_or_default();
            let words = tokens.into_iter().map(|token| token.text);
            match item {
                Item::Mod(_) => {}
                Item::Use(_) => imported.extend(words),
                _ => used.extend(words),
            }
        }
        for [home, name, method] in NEW_IN_PRELUDE {
            if (used.contains(&name) || used.contains(&method)) && !imported.contains(&name) {
                self.edits.insert(first.start, format!("use {home}::{name};\n{indentation}"));
            }
        }
    }
}
