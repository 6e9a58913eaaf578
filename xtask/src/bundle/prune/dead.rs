//! Removing what rustc's lints call unused, and then whatever referred to it.

use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, TraitItem, UseTree};

use crate::bundle::edit::{parse, range, Edits};
use crate::bundle::rustc::{errors, Rustc};

/// The lints, and the errors for a name that has gone.
const SIGNS: &str = "dead_code unused_imports unreachable_patterns \
                     E0405 E0407 E0412 E0425 E0432 E0433 E0438 E0603";

/// Cuts `text` after its first `fixed` bytes until nothing is left to cut. If it then does not
/// compile, the result is what rustc says.
pub fn sweep(
    mut text: String,
    fixed: usize,
    rustc: &Rustc,
) -> Result<Result<String, Vec<Diagnostic>>> {
    loop {
        let diagnostics = rustc.check(&text)?;
        let signs = diagnostics
            .iter()
            .filter(|it| it.code.as_ref().is_some_and(|code| SIGNS.contains(&code.code)));
        let spans = signs.flat_map(|it| &it.spans).filter(|span| span.is_primary);
        let marks = spans.map(|span| span.byte_start as usize).filter(|&at| at >= fixed).collect();

        let mut sweeper = Sweeper { edits: Edits::new(&text), marks };
        for item in parse(&text)?.items.iter().filter(|item| range(item).start >= fixed) {
            sweeper.visit_item(item);
        }
        let swept = sweeper.edits.apply();
        if swept == text {
            return Ok(if errors(&diagnostics).is_empty() { Ok(text) } else { Err(diagnostics) });
        }
        text = swept;
    }
}

struct Sweeper<'a> {
    edits: Edits<'a>,
    /// The bytes that rustc points at.
    marks: Vec<usize>,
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
            _ if self.is_dead(item) => self.edits.remove_node(range(item)),
            Item::Use(import) if self.is_marked(import) => {
                self.edits
                    .replace(range(&import.tree), self.spell(&import.tree).unwrap_or_default());
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        if matches!(arm.pat, syn::Pat::Wild(_)) && self.is_marked(&arm.pat) {
            self.edits.remove_node(range(arm));
        }
        visit::visit_arm(self, arm);
    }

    fn visit_impl_item(&mut self, member: &ImplItem) {
        if self.is_dead_member(member) {
            self.edits.remove_node(range(member));
        }
        visit::visit_impl_item(self, member);
    }

    fn visit_trait_item(&mut self, member: &TraitItem) {
        if matches!(member, TraitItem::Fn(it) if self.is_marked(&it.sig.ident)) {
            self.edits.remove_node(range(member));
        }
    }
}
