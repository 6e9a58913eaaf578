//! A lesson's program by hand, with the parts in the problem's `bundle/` folder in place of its own.

use std::fs;

use anyhow::{Context, Result};
use cargo_metadata::camino::Utf8Path;
use syn::Item;
use toml_edit::DocumentMut;

use super::edit::{parse, range, Edits};
use super::libraries;
use crate::ProblemCrate;

/// The program for `judge`. It calls the library only for an `algo` that the lesson does not teach.
pub fn program(problem: ProblemCrate, judge: Option<&str>, algo: Option<&str>) -> Result<String> {
    let (name, home) = (problem.name(), problem.package.manifest_path.with_file_name(""));
    let read = |file: &str| read(&home.join(file));
    let mut program = read(&format!("examples/{}_by_hand.rs", name.replace('-', "_")))?;
    let mut command = format!("cargo xtask bundle {name}");

    if let Some(judge) = judge {
        let judges: DocumentMut = read("bundle/judges.toml")?.parse()?;
        let parts = judges.get(judge).and_then(|parts| parts.as_array()).with_context(|| {
            let known = Vec::from_iter(judges.iter().map(|(name, _)| name)).join(", ");
            format!("{name} has no judge called {judge:?}; the judges are {known}")
        })?;
        for part in parts.iter().filter_map(|part| part.as_str()) {
            program = overlay(&program, &read(&format!("bundle/{part}"))?)?;
        }
        command += &format!(" --as {judge}");
    }
    if let Some(algo) = algo {
        // As it is written, this part names the algorithm that the lesson teaches.
        let part = read("bundle/library.rs")?;
        let (before, rest) = part.split_once("Algo::").context("library.rs names no `Algo`")?;
        let (taught, after) = rest.split_once(';').context("library.rs names no `Algo`")?;
        let chosen = variant_for(problem, algo)?;
        if chosen != taught {
            let title = program.lines().next().unwrap_or_default().to_owned();
            program = overlay(&program, &format!("{before}Algo::{chosen};{after}"))?;
            program = program.replacen(
                &title,
                "//! The lesson's program, with the library's search in place of its own.",
                1,
            );
        }
        command += &format!(" --algo {algo}");
    }

    // A judge may put code of its own first, and then a `//!` comment would be an error.
    let licence = problem.package.license.as_deref().context("the problem names no licence")?;
    Ok(format!("// Made by `{command}`. Licence: {licence}.\n//\n{}", program.replace("//!", "//")))
}

fn read(file: &Utf8Path) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    Ok(text.replace("\r\n", "\n"))
}

/// `program` with each item of `part` in place of the one with its name, or else before `main`.
/// The `//!` comment of `part` replaces the program's second paragraph, which describes the input.
fn overlay(program: &str, part: &str) -> Result<String> {
    let (old, new) = (parse(program)?, parse(part)?);
    let mut edits = Edits::new(program);
    let text_of = |attributes: &[syn::Attribute]| {
        Some(range(attributes.first()?).start..range(attributes.last()?).end)
    };
    if let (Some(old), Some(new)) = (old.attrs.get(2..).and_then(text_of), text_of(&new.attrs)) {
        edits.replace(old, &part[new]);
    }
    let last = old.items.last().context("the program is empty")?;
    for item in &new.items {
        let text = &part[range(item)];
        match old.items.iter().find(|old| name_of(old).is_some() && name_of(old) == name_of(item)) {
            Some(old) => edits.replace(range(old), text),
            None => edits.insert(range(last).start, format!("{text}\n\n")),
        }
    }
    Ok(edits.apply())
}

/// An `impl Solution` takes the place of `main`.
fn name_of(item: &Item) -> Option<String> {
    match item {
        Item::Const(it) => Some(it.ident.to_string()),
        Item::Fn(it) => Some(it.sig.ident.to_string()),
        Item::Impl(it) if matches!(&*it.self_ty, syn::Type::Path(of) if of.path.is_ident("Solution")) => {
            Some("main".into())
        }
        _ => None,
    }
}

/// The variant of the library's `Algo` that the command calls `algo`, as `PerCell` is `per-cell`.
fn variant_for(problem: ProblemCrate, algo: &str) -> Result<String> {
    let variants = algos_in(&parse(&libraries::read(problem.package)?)?.items);
    let spelled = |variant: &String| {
        let letters = variant.chars().map(|letter| match letter.is_uppercase() {
            true => format!("-{}", letter.to_lowercase()),
            false => letter.to_string(),
        });
        String::from_iter(letters)[1..].to_owned()
    };
    variants.iter().find(|variant| spelled(variant) == algo).cloned().with_context(|| {
        let known = Vec::from_iter(variants.iter().map(spelled)).join(", ");
        format!("{} has no algorithm called {algo:?}; the algorithms are {known}", problem.name())
    })
}

fn algos_in(items: &[Item]) -> Vec<String> {
    let within = |item: &Item| match item {
        Item::Mod(module) => algos_in(module.content.as_ref().map_or(&[], |it| &it.1)),
        Item::Enum(it) if it.ident == "Algo" => {
            it.variants.iter().map(|variant| variant.ident.to_string()).collect()
        }
        _ => Vec::new(),
    };
    items.iter().flat_map(within).collect()
}
