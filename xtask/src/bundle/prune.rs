//! Leaving out what a program does not use. The cuts are kept only if the result compiles, so code
//! that these rules do not foresee makes a bundle longer, and does not break it.

use anyhow::Result;
use syn::visit::Visit;
use syn::{ImplItem, ItemImpl};

use super::dead::sweep;
use super::edit::{parse, range, Edits};
use super::rustc::Rustc;

/// The lint for dead code counts every trait impl of a live type as used, and so all that the impl
/// calls. An impl of one of these traits would keep a whole parser, so each attempt does without some.
const ATTEMPTS: [&[&str]; 2] = [&["FromStr", "TryFrom"], &["FromStr", "TryFrom<&str>"]];

/// `text` without what nothing uses. Its first `fixed` bytes stay as they are.
pub fn prune(text: String, fixed: usize, rustc: &Rustc) -> Result<String> {
    for traits in ATTEMPTS {
        // Emptying the impls lets what they call die. Removing them then shows if they were used.
        let Some(swept) = sweep(cut_impls(&text, fixed, traits, empty)?, fixed, rustc)? else {
            break;
        };
        if let Some(pruned) = sweep(cut_impls(&swept, fixed, traits, remove)?, fixed, rustc)? {
            return Ok(pruned);
        }
    }
    Ok(sweep(text.clone(), fixed, rustc)?.unwrap_or(text))
}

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

fn cut_impls(
    text: &str,
    fixed: usize,
    traits: &[&str],
    cut: fn(&ItemImpl, &mut Edits),
) -> Result<String> {
    struct Blocks<'a>(Vec<&'a ItemImpl>);
    impl<'a> Visit<'a> for Blocks<'a> {
        fn visit_item_impl(&mut self, block: &'a ItemImpl) {
            self.0.push(block);
        }
    }
    let (file, mut blocks, mut edits) = (parse(text)?, Blocks(Vec::new()), Edits::new(text));
    blocks.visit_file(&file);
    for block in blocks.0.into_iter().filter(|block| range(block).start >= fixed) {
        let name = block.trait_.as_ref().map_or("", |(_, name, _)| &text[range(name)]);
        if traits.iter().any(|wanted| name.contains(wanted)) {
            cut(block, &mut edits);
        }
    }
    Ok(edits.apply())
}
