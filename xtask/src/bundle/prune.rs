//! Leaving out what a program does not use. The cuts are kept only if the result compiles, so code
//! that these rules do not foresee makes a bundle longer, and does not break it.
//!
//! The lint for dead code counts every trait impl of a live type as used, and so all that the impl
//! calls: `FromStr` alone keeps a whole parser. So such impls are first emptied, which lets what
//! they call die, and then removed. One that the compiler misses is spared in the next attempt.

use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use syn::visit::Visit;
use syn::{ImplItem, ItemImpl, Type};

use super::dead::sweep;
use super::edit::{last_name, parse, range, Edits};
use super::rustc::{errors, Rustc};

/// Without an impl of one of these, a program either means the same or does not compile.
const OPTIONAL_TRAITS: [&str; 5] = ["Debug", "Display", "Error", "FromStr", "TryFrom"];

/// `text` without what nothing uses. Its first `fixed` bytes stay as they are.
pub fn prune(text: String, fixed: usize, rustc: &Rustc) -> Result<String> {
    let mut missed = Vec::new();
    loop {
        let (emptied, _) = cut_impls(&text, fixed, &missed, empty)?;
        let (swept, _) = sweep(emptied, fixed, rustc)?;
        let (removed, impls) = cut_impls(&swept, fixed, &missed, remove)?;
        let (pruned, diagnostics) = sweep(removed, fixed, rustc)?;
        if errors(&diagnostics).is_empty() {
            return Ok(pruned);
        }
        let known = missed.len();
        missed.extend(impls.into_iter().filter(|it| diagnostics.iter().any(|to| it.answers(to))));
        if missed.len() == known {
            return Ok(text);
        }
    }
}

/// The impls of one trait for one type.
#[derive(PartialEq)]
struct Impl {
    trait_name: String,
    type_name: String,
}

impl Impl {
    fn answers(&self, complaint: &Diagnostic) -> bool {
        complaint.level == DiagnosticLevel::Error
            && complaint
                .message
                .split(|c: char| !c.is_alphanumeric())
                .any(|it| it == self.type_name)
            && complaint.rendered.as_ref().is_some_and(|all| all.contains(&self.trait_name))
    }
}

type Cut = fn(&ItemImpl, &mut Edits);

fn empty(block: &ItemImpl, edits: &mut Edits) {
    for item in &block.items {
        if let ImplItem::Fn(function) = item {
            edits.replace(range(&function.block), "{unreachable!()}");
        }
    }
}

fn remove(block: &ItemImpl, edits: &mut Edits) {
    edits.remove(range(block));
}

/// `text` after a `cut` in each optional impl but the `spared` ones, and the impls that were cut.
fn cut_impls(text: &str, fixed: usize, spared: &[Impl], cut: Cut) -> Result<(String, Vec<Impl>)> {
    struct Blocks<'a>(Vec<&'a ItemImpl>);
    impl<'a> Visit<'a> for Blocks<'a> {
        fn visit_item_impl(&mut self, block: &'a ItemImpl) {
            self.0.push(block);
        }
    }
    let (file, mut blocks) = (parse(text)?, Blocks(Vec::new()));
    blocks.visit_file(&file);

    let (mut edits, mut impls) = (Edits::new(text), Vec::new());
    for block in blocks.0.into_iter().filter(|block| range(block).start >= fixed) {
        let (Some((_, name, _)), Type::Path(of)) = (&block.trait_, &*block.self_ty) else {
            continue;
        };
        let found = Impl { trait_name: last_name(name), type_name: last_name(&of.path) };
        if OPTIONAL_TRAITS.contains(&&*found.trait_name) && !spared.contains(&found) {
            cut(block, &mut edits);
            impls.push(found);
        }
    }
    Ok((edits.apply(), impls))
}
