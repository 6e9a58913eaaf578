//! A solver picks its engine with a `match`, which mentions them all. But if no code ever makes
//! `Algo::Bfs`, the arm for it never runs, and what only that arm calls can go.

use anyhow::Result;
use syn::parse::ParseStream;
use syn::visit::{self, Visit};
use syn::{Arm, Expr, Macro, Pat, Token, Variant};

use crate::bundle::edit::{parse, range, Edits};
use crate::bundle::tokens::tokens;

/// `text` with `unreachable!()` in each arm whose variant neither `text` nor `users` can make.
pub fn empty_dead_arms(text: &str, users: &str) -> Result<String> {
    let file = parse(text)?;
    let mut census = Census::default();
    census.visit_file(&file);

    let words = [tokens(text)?, tokens(users)?];
    let is_never_made = |variant: &String| {
        let written = words.iter().flatten().filter(|word| word.text == variant).count();
        let harmless = census.declared.iter().chain(&census.matched);
        census.declared.contains(variant) && written == harmless.filter(|it| *it == variant).count()
    };
    let mut edits = Edits::new(text);
    for (variant, body) in &census.arms {
        if is_never_made(variant) {
            let comma = if text[body.end..].starts_with(',') { "" } else { "," };
            edits.replace(body.clone(), format!("unreachable!(){comma}"));
        }
    }
    Ok(edits.apply())
}

/// The places where a variant is written without being made.
#[derive(Default)]
struct Census {
    declared: Vec<String>,
    matched: Vec<String>,
    /// The arms that match one variant, and their bodies.
    arms: Vec<(String, std::ops::Range<usize>)>,
}

impl Visit<'_> for Census {
    fn visit_variant(&mut self, variant: &Variant) {
        // An attribute such as `#[default]` has a derive make it.
        if variant.attrs.iter().all(|attribute| attribute.path().is_ident("doc")) {
            self.declared.push(variant.ident.to_string());
        }
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        self.matched.extend(variant_in(pattern));
        visit::visit_pat(self, pattern);
    }

    fn visit_arm(&mut self, arm: &Arm) {
        self.arms.extend(variant_in(&arm.pat).map(|variant| (variant, range(&arm.body))));
        visit::visit_arm(self, arm);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let second_argument = |input: ParseStream| {
            input.parse::<Expr>()?;
            input.parse::<Token![,]>()?;
            Pat::parse_multi(input)
        };
        if let (true, Ok(pattern)) =
            (call.path.is_ident("matches"), call.parse_body_with(second_argument))
        {
            self.visit_pat(&pattern);
        }
    }
}

fn variant_in(pattern: &Pat) -> Option<String> {
    let Pat::Path(pattern) = pattern else { return None };
    Some(pattern.path.segments.last()?.ident.to_string())
}
