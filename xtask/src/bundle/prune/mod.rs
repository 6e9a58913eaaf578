//! Leaving out what a program does not use. Each cut is kept only if the result compiles, so a
//! form of code that the rules do not foresee makes a bundle longer, and does not break it.

mod choices;
mod dead;
mod idle;

use anyhow::Result;

use super::rustc::{errors, Rustc};

/// `text` without what nothing uses, or as it is if it does not compile. Its first `fixed` bytes
/// stay as they are. The `enums` are those that may lose variants.
pub fn prune(text: String, fixed: usize, enums: &[String], rustc: &Rustc) -> Result<String> {
    let Ok(mut text) = dead::sweep(text.clone(), fixed, rustc)? else { return Ok(text) };
    // Variants go on both sides of the impls, since a parser that is never called names them all.
    text = without_choices(text, fixed, enums, rustc)?;
    text = without_idle_impls(text, fixed, rustc)?;
    without_choices(text, fixed, enums, rustc)
}

fn without_choices(text: String, fixed: usize, enums: &[String], rustc: &Rustc) -> Result<String> {
    let mut narrowed = text.clone();
    while let Some(narrower) = choices::narrow(&narrowed, fixed, enums)? {
        narrowed = narrower;
    }
    if narrowed == text {
        return Ok(text);
    }
    match dead::sweep(narrowed, fixed, rustc)? {
        Ok(swept) => without_choices(swept, fixed, enums, rustc),
        Err(_) => Ok(text),
    }
}

/// The lint counts every trait impl of a live type as used, and so all that the impl calls. Those
/// that never run are hollowed out, so that what only they call dies, and are then removed.
fn without_idle_impls(text: String, fixed: usize, rustc: &Rustc) -> Result<String> {
    let mut idle = idle::find(&text, fixed, &rustc.reached(&text)?)?;
    while !idle.is_empty() {
        let hollow = idle::hollow(&text, fixed, &idle)?;
        let Ok(swept) = dead::sweep(hollow, fixed, rustc)? else { break };
        let complaints = match dead::sweep(idle::remove(&swept, fixed, &idle)?, fixed, rustc)? {
            Ok(pruned) => return Ok(pruned),
            Err(diagnostics) => errors(&diagnostics),
        };
        // An impl that never runs may still be needed to satisfy a bound.
        if !idle::spare(&mut idle, &complaints) {
            break;
        }
    }
    Ok(text)
}
