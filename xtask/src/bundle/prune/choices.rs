//! Variants that the program never chooses, such as the other `Algo`s, and the arms that serve them.
//! The lint cannot find these, as it counts `algo == Algo::Bfs` as making a `Bfs`.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use syn::parse::ParseStream;
use syn::visit::{self, Visit};
use syn::{Arm, BinOp, Expr, ExprBinary, ItemEnum, ItemImpl, Macro, Pat, Path, Stmt, Token};

use crate::bundle::edit::{last_name, parse, range, type_name, Edits};
use crate::bundle::tokens::tokens;

/// `text` without the unmade variants of the `enums`, or `None` if that changes nothing. Its first
/// `fixed` bytes stay as they are, and so does any variant that they name.
pub fn narrow(text: &str, fixed: usize, enums: &[String]) -> Result<Option<String>> {
    let file = parse(text)?;
    let made = tokens(&text[..fixed])?.iter().map(|token| token.text.to_owned()).collect();
    let mut narrower = Narrower { edits: Edits::new(text), enums, made, owner: String::new() };
    // The first pass is only to learn what is made.
    for _ in 0..2 {
        narrower.edits = Edits::new(text);
        let items = file.items.iter().filter(|item| range(item).start >= fixed);
        items.for_each(|item| narrower.visit_item(item));
    }
    Ok(Some(narrower.edits.apply()).filter(|narrowed| narrowed != text))
}

struct Narrower<'a> {
    edits: Edits<'a>,
    enums: &'a [String],
    /// Each `Enum::Variant` in an expression, and each bare word that might be a variant.
    made: HashSet<String>,
    /// What `Self` means here.
    owner: String,
}

impl Narrower<'_> {
    fn variant(&self, path: &Path) -> Option<(String, String)> {
        let owner = path.segments.iter().nth_back(1)?.ident.to_string();
        Some((if owner == "Self" { self.owner.clone() } else { owner }, last_name(path)))
    }

    fn is_unmade(&self, (owner, name): (String, String)) -> bool {
        let is_made = self.made.contains(&name) || self.made.contains(&format!("{owner}::{name}"));
        self.enums.contains(&owner) && name.contains(char::is_lowercase) && !is_made
    }

    /// Whether `pattern` can match anything. If it can, it loses the alternatives that cannot.
    fn can_match(&mut self, pattern: &Pat) -> bool {
        let path = match pattern {
            Pat::Path(it) => &it.path,
            Pat::TupleStruct(it) => &it.path,
            Pat::Struct(it) => &it.path,
            Pat::Tuple(it) => return it.elems.iter().all(|part| self.can_match(part)),
            Pat::Or(it) => {
                let kept: Vec<_> = it.cases.iter().filter(|case| self.can_match(case)).collect();
                let kept = Vec::from_iter(kept.iter().map(|case| self.edits.original(range(case))));
                if !kept.is_empty() && kept.len() < it.cases.len() {
                    self.edits.replace(range(it), kept.join(" | "));
                }
                return !kept.is_empty();
            }
            _ => return true,
        };
        !self.variant(path).is_some_and(|variant| self.is_unmade(variant))
    }

    fn words(&self, range: Range<usize>) -> Vec<String> {
        let tokens = tokens(self.edits.original(range)).unwrap_or_default();
        tokens.iter().map(|token| token.text.to_owned()).collect()
    }
}

impl Visit<'_> for Narrower<'_> {
    fn visit_item_impl(&mut self, block: &ItemImpl) {
        self.owner = type_name(&block.self_ty);
        visit::visit_item_impl(self, block);
    }

    fn visit_item_enum(&mut self, item: &ItemEnum) {
        let mut kept = Vec::new();
        for variant in &item.variants {
            if variant.attrs.iter().any(|attribute| attribute.path().is_ident("default")) {
                self.made.insert(format!("{}::{}", item.ident, variant.ident));
            }
            if self.is_unmade((item.ident.to_string(), variant.ident.to_string())) {
                self.edits.remove_node(range(variant));
            } else {
                kept.extend(self.words(range(variant)));
            }
        }
        let mut used = Vec::from_iter(item.generics.type_params().map(|it| it.ident.to_string()));
        used.retain(|parameter| kept.contains(parameter));
        if used.len() < item.generics.type_params().count() {
            self.edits.replace(range(&item.generics), format!("<{}>", used.join(", ")));
        }
    }

    fn visit_use_name(&mut self, import: &syn::UseName) {
        self.made.insert(import.ident.to_string());
    }

    fn visit_pat(&mut self, _: &Pat) {}

    fn visit_path(&mut self, path: &Path) {
        self.made.extend(self.variant(path).map(|(owner, name)| format!("{owner}::{name}")));
    }

    fn visit_arm(&mut self, arm: &Arm) {
        if !self.can_match(&arm.pat) {
            self.edits.remove_node(range(arm));
        }
        visit::visit_arm(self, arm);
    }

    /// A comparison with an unmade variant has a known result.
    fn visit_expr_binary(&mut self, test: &ExprBinary) {
        let (BinOp::Eq(_) | BinOp::Ne(_), Expr::Path(right)) = (test.op, &*test.right) else {
            return visit::visit_expr_binary(self, test);
        };
        if self.variant(&right.path).is_some_and(|variant| self.is_unmade(variant)) {
            let result = matches!(test.op, BinOp::Ne(_));
            let rest = self.edits.rest(range(test).end);
            match (result, rest.get(..4)) {
                (true, Some(" && ")) | (false, Some(" || ")) => {
                    self.edits.replace(range(test).start..range(test).end + 4, "");
                }
                _ => self.edits.replace(range(test), result.to_string()),
            }
        }
        self.visit_expr(&test.left);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let test = call.parse_body_with(|input: ParseStream| {
            let _: (Expr, Token![,]) = (input.parse()?, input.parse()?);
            Pat::parse_multi(input)
        });
        match test {
            Ok(pattern) if call.path.is_ident("matches") => {
                if !self.can_match(&pattern) {
                    self.edits.replace(range(call), "false");
                }
            }
            _ => self.made.extend(self.words(range(call))),
        }
    }

    /// A closure that only a removed arm called would keep its engine alive.
    fn visit_block(&mut self, block: &syn::Block) {
        for statement in &block.stmts {
            let Stmt::Local(local) = statement else { continue };
            let (Pat::Ident(name), Some(value)) = (&local.pat, &local.init) else { continue };
            if matches!(*value.expr, Expr::Closure(_)) {
                let later = self.words(range(local).end..range(block).end - 1);
                if !later.contains(&name.ident.to_string()) {
                    self.edits.remove_node(range(local));
                }
            }
        }
        visit::visit_block(self, block);
    }
}
