//! What a problem's crate says about a judge: the program to hand in, and what the judge takes.

use std::path::Path;

use anyhow::{bail, ensure, Context, Result};
use syn::visit::{self, Visit};
use syn::{Expr, ExprLit, ImplItemFn, ItemEnum, Lit, Stmt};

use super::edit::{last_name, parse};
use super::modules::read_crate;
use crate::Problem;

const MAIN: &str = include_str!("../../templates/bundle_main.rs");
const CHOICE: &str = "const ALGO: Algo = Algo::";

/// The size of the longest source that judges commonly take: just under 64 KiB.
pub const MOST_BYTES: usize = (64 << 10) - 1;

/// An entry of `JUDGES`, or with no name the default rules.
pub struct Preset {
    name: Option<String>,
    /// The constant that holds its rules, after which its program is named.
    rules: String,
    pub most_bytes: usize,
    pub takes_rust: bool,
}

impl Preset {
    /// The preset called `judge` in the text of a problem's `library`.
    pub fn find(library: &str, judge: Option<&str>) -> Result<Self> {
        let mut known = Catalog::of(library)?.presets;
        let Some(at) = known.iter().position(|preset| preset.name.as_deref() == judge) else {
            let judge = judge.context("the default `Rules` must be a named constant")?;
            let names: Vec<_> = known.into_iter().filter_map(|preset| preset.name).collect();
            bail!("no judge is called {judge:?}; the judges are {}", names.join(", "));
        };
        Ok(known.swap_remove(at))
    }

    /// The program that solves `problem` by `algo` or else by its lesson's, and that one's name.
    pub fn program(
        &self,
        problem: Problem,
        library: &str,
        algo: Option<&str>,
    ) -> Result<(String, String)> {
        let folder = Path::new(&problem.package.manifest_path).with_file_name("bundle");
        let solve = read_crate(&folder.join("solve.rs"))?;
        let own = read_crate(&folder.join(self.rules.to_lowercase()).with_extension("rs"))?;
        let main = if own.contains("impl Solution") { "" } else { MAIN };

        let lesson = solve.split_once(CHOICE).and_then(|(_, rest)| rest.split(';').next());
        let lesson = lesson.with_context(|| format!("bundle/solve.rs lacks `{CHOICE}…;`"))?;
        let algos = Catalog::of(library)?.algos;
        // Only a name from the sources gets past this, so nothing that a user types becomes code.
        let wanted = algo.map_or_else(|| flag_value(lesson), str::to_owned);
        let names: Vec<_> = algos.iter().map(|variant| flag_value(variant)).collect();
        let at = names.iter().position(|name| *name == wanted).unwrap_or(names.len());
        let list = names.join(", ");
        ensure!(at < names.len(), "no algorithm is called {wanted:?}; the algorithms are {list}");
        let solve = solve.replace(&[CHOICE, lesson].concat(), &[CHOICE, &algos[at]].concat());
        Ok((format!("{solve}\n{own}\n{main}"), wanted))
    }

    /// Reads `Judge::new("name", "summary", RULES)` and the methods that are called on it.
    fn read(entry: &Expr) -> Option<Self> {
        match entry {
            Expr::MethodCall(call) => {
                let mut preset = Self::read(&call.receiver)?;
                match (&*call.method.to_string(), call.args.first()) {
                    ("without_rust", None) => preset.takes_rust = false,
                    (
                        "with_source_limit",
                        Some(Expr::Lit(ExprLit { lit: Lit::Int(bytes), .. })),
                    ) => {
                        preset.most_bytes = bytes.base10_parse().ok()?;
                    }
                    _ => {}
                }
                Some(preset)
            }
            Expr::Call(call) => match (&*call.func, call.args.first()?) {
                (Expr::Path(new), Expr::Lit(ExprLit { lit: Lit::Str(name), .. }))
                    if new.path.segments[0].ident == "Judge" =>
                {
                    Self::new(Some(name.value()), call.args.last()?)
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The `rules` are `NAME` or `Rules { field: value, ..NAME }`.
    fn new(name: Option<String>, rules: &Expr) -> Option<Self> {
        let rules = match rules {
            Expr::Struct(changed) => return Self::new(name, changed.rest.as_ref()?),
            Expr::Path(constant) => last_name(&constant.path),
            _ => return None,
        };
        Some(Self { name, rules, most_bytes: MOST_BYTES, takes_rust: true })
    }
}

/// `PerCell` as `per-cell`.
fn flag_value(variant: &str) -> String {
    let dashed = |c: char| if c.is_uppercase() { format!("-{c}") } else { c.into() };
    variant.chars().map(dashed).collect::<String>().trim_start_matches('-').to_lowercase()
}

#[derive(Default)]
struct Catalog {
    presets: Vec<Preset>,
    algos: Vec<String>,
}

impl Catalog {
    fn of(library: &str) -> Result<Self> {
        let mut catalog = Self::default();
        catalog.visit_file(&parse(library)?);
        Ok(catalog)
    }
}

impl Visit<'_> for Catalog {
    fn visit_expr(&mut self, expression: &Expr) {
        match Preset::read(expression) {
            Some(preset) => self.presets.push(preset),
            None => visit::visit_expr(self, expression),
        }
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        if super::edit::type_name(&block.self_ty) == "Rules" {
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        if let (true, [Stmt::Expr(rules, None)]) =
            (method.sig.ident == "default", &method.block.stmts[..])
        {
            self.presets.extend(Preset::new(None, rules));
        }
    }

    fn visit_item_enum(&mut self, item: &ItemEnum) {
        if item.ident == "Algo" {
            self.algos.extend(item.variants.iter().map(|variant| variant.ident.to_string()));
        }
    }
}
