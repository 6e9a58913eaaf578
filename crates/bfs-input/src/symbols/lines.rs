//! Which lines of a drawing are its rows, and which are a title or a header.

use super::layout::{width, Layout};
use super::Symbols;
use crate::fields::is_separator;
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
        expect_no_numbers(&lines[at..], symbols)?;
        return Layout::new(lines, None, symbols, notes);
    };

    expect_no_numbers(below, symbols)?;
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
            let is_new = |c| !is_blank(c) && !below.iter().any(|row| row.text().contains(c));
            if cols == layout.cols || (is_spaced(first) && first.text().contains(is_new)) {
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

/// Refuses a first or last line such as `0 0` or `3x4`, if the other lines are of another kind.
fn expect_no_numbers(lines: &[Span<'_>], symbols: &Symbols) -> Result<(), Error> {
    let lines =
        Vec::from_iter(lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()));
    let is_digit = |c: char| c.is_ascii_digit();
    let is_gap = |c: char| is_blank(c) || is_separator(c);
    let is_numbers = |line: &Span<'_>| {
        let mut numbers =
            line.text().split(|c| is_gap(c) || "x×*".contains(c) && !symbols.contains(c));
        let is_short = line.text().len() < 24;
        is_short
            && numbers.clone().filter(|number| !number.is_empty()).count() > 1
            && numbers.all(|number| number.chars().all(is_digit))
    };
    let rows = lines.iter().filter(|line| !is_numbers(line));
    let Some(row) = rows.clone().next() else { return Ok(()) };
    for line in [lines[0], lines[lines.len() - 1]].into_iter().filter(is_numbers) {
        let is_named = line.text().contains(|c| is_digit(c) && symbols.contains(c));
        let is_cut_alike = line.text().contains(is_gap)
            && line.text().chars().map(is_gap).eq(row.text().chars().map(is_gap));
        let is_odd = width(line) != width(*row) || !(is_named || is_cut_alike);
        let has_digits = rows.clone().any(|row| row.text().contains(is_digit));
        let is_solid = !rows.clone().any(|row| row.text().contains(is_gap));
        if is_odd && (is_solid || !has_digits && !is_named) {
            let hint = "a header is the numbers of rows and columns; delete any other such line";
            return Err(line.unexpected("a row like the others").with_hint(hint));
        }
    }
    Ok(())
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
