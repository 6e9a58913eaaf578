//! Which lines of a drawing are its rows, and which are a title or a header.

use super::layout::{width, Layout};
use super::Symbols;
use crate::span::is_blank;
use crate::{Error, Notes, Span};

/// Finds the rows of `whole`, and holds them against the header if there is one.
pub(super) fn lay_out<'a>(
    whole: Span<'a>,
    symbols: &Symbols,
    notes: &mut Notes,
) -> Result<Layout<'a>, Error> {
    let all = untrimmed_lines(whole);
    let mut lines = &all[..];
    let first_of = |lines: &[Span<'_>]| lines.iter().position(|line| !line.trim().is_empty());
    if let Some(at) = first_of(lines).filter(|&at| is_title(lines[at], &lines[at + 1..])) {
        notes.add(format!("skipped the title `{}`", lines[at].trim().text()));
        lines = &lines[at + 1..];
    }
    let at = first_of(lines).ok_or_else(|| whole.error("some input", "an empty text"))?;
    let (first, below) = (lines[at].trim(), &lines[at + 1..]);
    let Some((rows, cols)) = header(first).filter(|_| first_of(below).is_some()) else {
        return Layout::new(lines, None, symbols, notes);
    };

    let mut made = Notes::new();
    let layout = Layout::new(below, Some((rows, cols)), symbols, &mut made)?;
    let size = (layout.rows.len(), layout.cols);
    if size != (rows, cols) {
        let has_digits =
            below.iter().any(|line| line.text().contains(|c: char| c.is_ascii_digit()));
        let is_spaced = |line: Span<'_>| line.fields().nth(1).is_some();
        if has_digits
            && first.width() == layout.cols
            && layout.rows.first().is_some_and(|row| is_spaced(first) == is_spaced(row.tidy()))
        {
            if cols == layout.cols {
                notes.add(format!("read `{}` as a row: as a header it does not fit", first.text()));
            }
            return Layout::new(lines, None, symbols, notes);
        }
        if size != (cols, rows) || has_digits {
            let expected = format!("{rows} rows of {cols}, as the header says");
            let error = first.error(expected, format!("{} rows of {}", size.0, size.1));
            return Err(error.with_hint("if this line is not the size of the grid, delete it"));
        }
        notes.add(format!("read the header `{}` as columns, then rows", first.text()));
    }
    made.iter().for_each(|note| notes.add(note));
    Ok(layout)
}

/// Every line of `whole` with the blanks around it, and the blank lines before and after it.
fn untrimmed_lines(whole: Span<'_>) -> Vec<Span<'_>> {
    let (before, after) = (&whole.source[..whole.start], &whole.source[whole.end..]);
    let (kept_before, kept_after) =
        (before.trim_end_matches(is_blank), after.trim_start_matches(is_blank));
    // What is left of a line that holds a label or a fence is no row.
    let start = match before[kept_before.len()..].find(['\n', '\r']) {
        _ if kept_before.is_empty() => 0,
        Some(at) => kept_before.len() + at,
        None => whole.start,
    };
    let mut rest = Span { start, end: whole.source.len() - kept_after.len(), ..whole };
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let (line, after) = rest.split_line();
        lines.push(line);
        rest = after;
    }
    lines
}

/// A title has a word, letters that the grid does not use, and not the width of the row below it.
fn is_title(line: Span<'_>, below: &[Span<'_>]) -> bool {
    const LONGEST_TITLE: usize = 200;
    let Some(&next) = below.iter().find(|line| !line.trim().is_empty()) else { return false };
    let text = line.text();
    if text.len() > LONGEST_TITLE || width(line.trim()) == width(next.trim()) {
        return false;
    }
    let is_new = |&c: &char| c.is_alphabetic() && !below.iter().any(|row| row.text().contains(c));
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 3) && {
        let mut new_letters = text.chars().filter(is_new);
        new_letters.next().is_some_and(|first| new_letters.any(|other| other != first))
    }
}

/// The rows and columns that `line` gives, if it is two numbers or the side of a square.
fn header(line: Span<'_>) -> Option<(usize, usize)> {
    let number = |field: Span<'_>| field.number().filter(|_| !field.text().starts_with('0'));
    let numbers = line.tidy().fields().take(3).map(|field| number(field.ok()?));
    match numbers.collect::<Option<Vec<_>>>()?[..] {
        [side] => Some((side, side)),
        [rows, cols] => Some((rows, cols)),
        _ => None,
    }
}
