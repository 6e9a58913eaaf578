//! Leaving out what a judge would never compile: features, tests, and notes to other tools.

use std::ops::Range;

use anyhow::Result;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Meta, MetaList, Token};

use super::edit::{parse, range, Edits};

/// These speak to other crates and to lints, and a bundle has no other crates.
const ADVICE: [&str; 3] = ["allow", "must_use", "non_exhaustive"];

/// `text` as it is with every feature off, outside tests.
pub fn strip(text: &str) -> Result<String> {
    let mut stripper = Stripper { edits: Edits::new(text), owner: 0..0 };
    stripper.visit_file(&parse(text)?);
    Ok(stripper.edits.apply())
}

struct Stripper<'a> {
    edits: Edits<'a>,
    /// The node whose attributes are being visited.
    owner: Range<usize>,
}

/// Each kind of node that `#[cfg]` can remove. A node's attributes are visited before its parts.
macro_rules! owners {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            self.owner = range(node);
            visit::$method(self, node);
        }
    )*};
}

impl Visit<'_> for Stripper<'_> {
    owners!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_field: Field, visit_variant: Variant, visit_fn_arg: FnArg,
        visit_arm: Arm, visit_field_value: FieldValue, visit_field_pat: FieldPat, visit_expr: Expr
    );

    fn visit_attribute(&mut self, attribute: &Attribute) {
        match &attribute.meta {
            Meta::List(list) if list.path.is_ident("cfg") => match condition(list) {
                Some(true) => self.edits.remove(range(attribute)),
                Some(false) => self.edits.remove_node(self.owner.clone()),
                None => {}
            },
            Meta::List(list) if list.path.is_ident("cfg_attr") => {
                let all_advice = arguments(list).iter().skip(1).all(is_advice);
                // One that holds stays as it is: it holds for the judge too.
                if all_advice || condition(list) == Some(false) {
                    self.edits.remove(range(attribute));
                }
            }
            meta if is_advice(meta) => self.edits.remove(range(attribute)),
            _ => {}
        }
    }

    /// An expression statement's attributes are the statement's, which includes the `;`.
    fn visit_block(&mut self, block: &syn::Block) {
        for statement in &block.stmts {
            self.owner = range(statement);
            match statement {
                syn::Stmt::Expr(expression, _) => visit::visit_expr(self, expression),
                _ => self.visit_stmt(statement),
            }
        }
    }
}

fn is_advice(meta: &Meta) -> bool {
    let is_included_page =
        matches!(meta, Meta::NameValue(doc) if matches!(doc.value, Expr::Macro(_)));
    let is_for_a_tool = meta.path().segments.len() > 1;
    is_included_page || is_for_a_tool || ADVICE.iter().any(|name| meta.path().is_ident(name))
}

fn condition(list: &MetaList) -> Option<bool> {
    holds(arguments(list).first()?)
}

/// `None` if that depends on the judge's machine, as `unix` does.
fn holds(predicate: &Meta) -> Option<bool> {
    let name = predicate.path().get_ident()?.to_string();
    let Meta::List(list) = predicate else {
        return matches!(&*name, "feature" | "test" | "doc" | "doctest").then_some(false);
    };
    let values: Vec<_> = arguments(list).iter().map(holds).collect();
    let settled_by = |decisive: bool| match values.contains(&Some(decisive)) {
        true => Some(decisive),
        false => (!values.contains(&None)).then_some(!decisive),
    };
    match &*name {
        "not" => values.first()?.map(|value| !value),
        "any" => settled_by(true),
        "all" => settled_by(false),
        _ => None,
    }
}

fn arguments(list: &MetaList) -> Punctuated<Meta, Token![,]> {
    list.parse_args_with(Punctuated::parse_terminated).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::strip;

    #[test]
    fn features_and_tests_are_off_and_the_machine_is_unknown() {
        let before = r#"#![doc = include_str!("../README.md")]
// Why it is here.
#[cfg(any(test, feature = "cli"))]
mod gone {}
#[cfg(not(feature = "cli"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
enum Kept {
    #[cfg(all(unix, test))]
    Gone,
    #[cfg(unix)]
    Perhaps,
}
fn kept() {
    #[cfg(test)]
    gone();
}
"#;
        let after = "enum Kept {\n    #[cfg(unix)]\n    Perhaps,\n}\nfn kept() {\n}\n";
        assert_eq!(strip(before).unwrap(), after);
    }
}
