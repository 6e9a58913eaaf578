//! Removing what rustc's lints call unused, and then whatever referred to it.

use std::collections::HashMap;

use anyhow::Result;
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, Pat, TraitItem, UseTree};

use super::edit::{last_name, parse, range, Edits};
use super::rustc::{errors, Rustc};

/// The lints, and the errors for a name that has gone.
const SIGNS: &str = "dead_code unused_imports E0405 E0407 E0412 E0425 E0432 E0433 E0438 E0603";

/// Cuts `text` after its first `fixed` bytes until nothing is left to cut. The result is `None`
/// if it does not compile.
pub fn sweep(mut text: String, fixed: usize, rustc: &Rustc) -> Result<Option<String>> {
    loop {
        let diagnostics = rustc.check(&text)?;
        let signs = diagnostics
            .iter()
            .filter(|it| it.code.as_ref().is_some_and(|code| SIGNS.contains(&code.code)));
        let spans = signs.flat_map(|it| &it.spans).filter(|span| span.is_primary);
        let marks = spans.map(|span| span.byte_start as usize).filter(|&at| at >= fixed).collect();

        let file = parse(&text)?;
        let mut sweeper = Sweeper { edits: Edits::new(&text), marks, is_made: HashMap::new() };
        // The first pass is only to learn which variants are made.
        for _ in 0..2 {
            sweeper.edits = Edits::new(&text);
            let items = file.items.iter().filter(|item| range(item).start >= fixed);
            items.for_each(|item| sweeper.visit_item(item));
        }
        let swept = sweeper.edits.apply();
        if swept == text {
            return Ok(errors(&diagnostics).is_empty().then_some(text));
        }
        text = swept;
    }
}

struct Sweeper<'a> {
    edits: Edits<'a>,
    /// The bytes that rustc points at.
    marks: Vec<usize>,
    /// For each name of an enum and of a variant, whether any code makes such a value.
    is_made: HashMap<[String; 2], bool>,
}

impl Sweeper<'_> {
    fn is_marked(&self, node: &impl syn::spanned::Spanned) -> bool {
        let range = range(node);
        self.marks.iter().any(|mark| range.contains(mark))
    }

    fn is_dead(&self, item: &Item) -> bool {
        match item {
            Item::Const(it) => self.is_marked(&it.ident),
            Item::Enum(it) => self.is_marked(&it.ident),
            Item::Fn(it) => self.is_marked(&it.sig.ident),
            Item::Static(it) => self.is_marked(&it.ident),
            Item::Struct(it) => self.is_marked(&it.ident),
            Item::Trait(it) => self.is_marked(&it.ident),
            Item::Type(it) => self.is_marked(&it.ident),
            Item::Use(it) => self.spell(&it.tree).is_none(),
            Item::Mod(it) => it.content.iter().flat_map(|it| &it.1).all(|it| self.is_dead(it)),
            Item::Impl(it) => {
                self.is_marked(&it.self_ty)
                    || self.is_marked(&it.generics)
                    || match &it.trait_ {
                        Some((_, name, _)) => self.is_marked(name),
                        None => it.items.iter().all(|member| self.is_dead_member(member)),
                    }
            }
            _ => false,
        }
    }

    /// The lint points at a member's name. The error for one that its trait has lost points at
    /// its first word.
    fn is_dead_member(&self, member: &ImplItem) -> bool {
        match member {
            ImplItem::Fn(it) => self.is_marked(&it.sig.fn_token) || self.is_marked(&it.sig.ident),
            ImplItem::Const(it) => self.is_marked(&it.const_token) || self.is_marked(&it.ident),
            _ => false,
        }
    }

    /// Whether `pattern` needs a variant that nothing makes, such as an `Algo` that is not chosen.
    fn never_matches(&self, pattern: &Pat) -> bool {
        let path = match pattern {
            Pat::Or(it) => return it.cases.iter().all(|case| self.never_matches(case)),
            Pat::Tuple(it) => return it.elems.iter().any(|part| self.never_matches(part)),
            Pat::Path(it) => &it.path,
            Pat::TupleStruct(it) => &it.path,
            _ => return false,
        };
        let Some(owner) = path.segments.iter().nth_back(1) else { return false };
        self.is_made.get(&[owner.ident.to_string(), last_name(path)]) == Some(&false)
    }

    /// An import without its marked names, if it has others.
    fn spell(&self, tree: &UseTree) -> Option<String> {
        match tree {
            UseTree::Path(step) if self.is_marked(&step.ident) => None,
            UseTree::Path(step) => Some(format!("{}::{}", step.ident, self.spell(&step.tree)?)),
            UseTree::Group(group) => {
                let kept: Vec<_> = group.items.iter().filter_map(|it| self.spell(it)).collect();
                match &kept[..] {
                    [] => None,
                    [only] if !only.starts_with("self") => Some(only.clone()),
                    _ => Some(format!("{{{}}}", kept.join(", "))),
                }
            }
            leaf => (!self.is_marked(leaf)).then(|| self.edits.original(range(leaf)).to_owned()),
        }
    }
}

impl Visit<'_> for Sweeper<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            _ if self.is_dead(item) => self.edits.remove(range(item)),
            Item::Use(import) if self.is_marked(import) => {
                self.edits
                    .replace(range(&import.tree), self.spell(&import.tree).unwrap_or_default());
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        for variant in &item.variants {
            let is_made = !self.is_marked(&variant.ident);
            let name = [item.ident.to_string(), variant.ident.to_string()];
            *self.is_made.entry(name).or_default() |= is_made;
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        if self.never_matches(&arm.pat) {
            self.edits.replace(range(&arm.body), "{unreachable!()}");
        }
        visit::visit_arm(self, arm);
    }

    fn visit_impl_item(&mut self, member: &ImplItem) {
        if self.is_dead_member(member) {
            self.edits.remove(range(member));
        }
        visit::visit_impl_item(self, member);
    }

    fn visit_trait_item(&mut self, member: &TraitItem) {
        if matches!(member, TraitItem::Fn(it) if self.is_marked(&it.sig.ident)) {
            self.edits.remove(range(member));
        }
    }
}
