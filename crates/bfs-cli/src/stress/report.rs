//! The parts of the report on a failure.

use std::io::{self, Write};

use super::hunt::Counterexample;
use crate::failure::printable;
use crate::program::Sanitized;

/// The most lines, and characters of each, of a text that is shown whole.
const WHOLE: (usize, usize) = (60, 200);
/// Nobody reads a longer text on the screen, so only this corner of it is shown.
const CORNER: (usize, usize) = (8, 72);

/// The input, under `title`, and both outputs.
pub(super) fn case(found: &Counterexample, title: &str, out: &mut dyn Write) -> io::Result<()> {
    let attempt = &found.trial.attempt;
    block(title, &found.input, out)?;
    block("a right output", &found.trial.expected, out)?;
    block("the program's output", &attempt.stdout, out)?;
    if !attempt.stderr.is_empty() {
        cut_block("the program's standard error", &attempt.stderr, WHOLE, out)?;
    }
    Ok(())
}

/// What the sanitizers said, if they were run.
pub(super) fn cause(cause: Option<Sanitized>, out: &mut dyn Write) -> io::Result<()> {
    match cause {
        None => Ok(()),
        Some(Sanitized::Clean) => {
            writeln!(out, "\nbuilt with sanitizers, it shows no memory fault")
        }
        Some(Sanitized::Fault(text)) => {
            cut_block("built with sanitizers, it says", &text, (WHOLE.0, usize::MAX), out)
        }
    }
}

pub(super) fn is_too_long(text: &str) -> bool {
    text.lines().count() > WHOLE.0 || text.lines().any(|line| line.chars().count() > WHOLE.1)
}

fn block(title: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    cut_block(title, text, if is_too_long(text) { CORNER } else { WHOLE }, out)
}

fn cut_block(
    title: &str,
    text: &str,
    (most_lines, width): (usize, usize),
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    for line in text.lines().take(most_lines) {
        let start: String = line.chars().take(width).collect();
        writeln!(out, "{}{}", printable(&start), if start.len() < line.len() { "…" } else { "" })?;
    }
    match text.lines().count() {
        0 => writeln!(out, "(nothing)"),
        lines if lines > most_lines => writeln!(out, "… and {} more lines", lines - most_lines),
        _ => Ok(()),
    }
}
