//! The `main` that turns a problem's library into a program for one judge.

use anyhow::{bail, Result};
use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, ExprLit, Lit};

use super::edit::parse;

const MAIN: &str = include_str!("../../templates/bundle_main.rs");

/// A `main` for the problem in `library`, by the rules of `judge` or else the default ones.
pub fn main_for(library: &str, judge: Option<&str>) -> Result<String> {
    let Some(judge) = judge else { return Ok(MAIN.replace("RULES", "Rules::default()")) };

    let mut known = JudgeNames(Vec::new());
    known.visit_file(&parse(library)?);
    // Only a name from the sources gets past this, so nothing that a user types becomes code.
    if !known.0.iter().any(|name| name == judge) {
        bail!("no judge is called {judge:?}; the judges are {}", known.0.join(", "));
    }
    let rules =
        format!("bfs_input::Judge::rules_named(JUDGES, {judge:?}).ok_or(\"no such judge\")?");
    Ok(MAIN.replace("RULES", &rules))
}

/// The first argument of each `Judge::new`.
struct JudgeNames(Vec<String>);

impl Visit<'_> for JudgeNames {
    fn visit_expr_call(&mut self, call: &ExprCall) {
        if let (Expr::Path(function), Some(Expr::Lit(ExprLit { lit: Lit::Str(name), .. }))) =
            (&*call.func, call.args.first())
        {
            let path = function.path.segments.iter().map(|segment| segment.ident.to_string());
            if path.rev().take(2).eq(["new", "Judge"]) {
                self.0.push(name.value());
            }
        }
        visit::visit_expr_call(self, call);
    }
}
