//! What stands round a drawing. Any character may be a cell, so a line in doubt is refused.
//! A header that fits ends all doubt.

use std::collections::BTreeSet;

use super::cut::width;
use super::layout::{is_filled, Layout};
use crate::chars::is_blank;
use crate::fields::{is_separator, QUOTES};
use crate::paste::MOST_SKIPPED;
use crate::title::{has_words, LONGEST_TITLE};
use crate::{Error, Notes, Span, Symbols};

const IF_CELLS: &str =
    "delete what is not cells; if it all is, put the numbers of rows and columns above it";

/// Finds the rows of `whole`, and holds them against the header if there is one.
pub(super) fn lay_out<'a>(
    whole: Span<'a>,
    symbols: &Symbols,
    notes: &mut Notes,
) -> Result<Layout<'a>, Error> {
    let mut lines = Vec::from_iter(whole.untrimmed_lines());
    // A tab has no fixed width, but those that start every row can only be indentation.
    let tabs = |line: &Span<'_>| line.text().bytes().take_while(|&byte| byte == b'\t').count();
    let indent = lines.iter().filter(|line| is_filled(line)).map(tabs).min().unwrap_or(0);
    lines.iter_mut().for_each(|line| *line = line.split_at(indent.min(tabs(line))).1);

    let mut rows = Vec::from_iter(lines.iter().copied().filter(is_filled));
    for _ in 0..MOST_SKIPPED {
        let [title, next, ..] = rows[..] else { break };
        let named = title.text().matches(|c| symbols.contains(c) && !is_blank(c)).count();
        let may_be_row =
            width(title.trim()) == width(next.trim()) || 4 * named > width(title.trim());
        if may_be_row || !is_caption(title, &rows[1..], symbols) {
            break;
        }
        rows.remove(0).trim().note_skipped(notes, "as a title");
        lines.retain(|line| line.start > title.start);
    }

    let first = rows[0].trim();
    if let Some((height, cols)) = header(first).filter(|_| rows.len() > 1) {
        let below = &lines[lines.partition_point(|line| line.start <= first.start)..];
        let has_digits = rows[1..].iter().any(|&row| has_digit(row));
        let layout = Layout::of_lines(below, Some((height, cols)), symbols)?;
        let size = (layout.rows.len(), layout.cols);
        if size == (height, cols) {
            return Ok(layout);
        } else if size.0 == cols && !has_digits {
            let layout = Layout::of_lines(below, Some((cols, height)), symbols)?;
            if layout.cols == height {
                notes.add(format!("read the header `{}` as columns, then rows", first.text()));
                return Ok(layout);
            }
        }
        let is_new = |c| !is_blank(c) && !rows[1..].iter().any(|row| row.text().contains(c));
        let is_like_a_row = has_digits
            && first.width() == rows[1].trim().width()
            && entries(first).count() == entries(rows[1]).count();
        if !is_like_a_row || (cols == size.1 && first.text().contains(is_new)) {
            let expected = format!("{height} rows of {cols}, as the header says");
            let found = format!("{} rows of {}", size.0, size.1);
            return Err(first.error(expected, found).with_hint(IF_CELLS));
        }
    }
    match stranger(&rows, symbols) {
        Some((line, what)) => Err(line.trim().error("only cells", what).with_hint(IF_CELLS)),
        None => Layout::of_lines(&lines, None, symbols),
    }
}

/// The first of `rows` that looks like something else, and what it looks like.
fn stranger<'a>(rows: &[Span<'a>], symbols: &Symbols) -> Option<(Span<'a>, &'static str)> {
    let (&first, below) = rows.split_first()?;
    let (&last, above) = rows.split_last().filter(|_| rows.len() > 1)?;
    let is_numbers = |line: Span<'_>| {
        let is_part = |c: char| c.is_ascii_digit() || is_gap(c) || "x×*()".contains(c);
        has_digit(line) && line.text().chars().all(is_part)
    };
    // Among rows of digits, the shape tells: a row of another width is refused in any case.
    let is_odd = |line: Span<'_>| {
        let is_named = |c: char| c.is_ascii_digit() && symbols.contains(c);
        let mut others = rows.iter().filter(|&&row| !is_numbers(row)).peekable();
        is_numbers(line)
            && others.peek().is_some()
            && !line.text().contains(is_named)
            && !others.any(|&row| {
                has_digit(row)
                    || entries(row).count() == entries(line).count() && entries(row).count() > 2
            })
    };
    let is_rule =
        |row: &Span<'_>| row.text().contains('-') && row.text().chars().all(|c| "|-: ".contains(c));
    let is_barred = |row: &Span<'_>| row.trim().text().starts_with('|');
    let is_markdown = !symbols.contains('|')
        && rows.iter().all(|row| row.text().contains('|'))
        && (rows.iter().any(is_rule) || rows.iter().all(is_barred));
    let is_stroke = |c: char| matches!(c, '+' | '-' | '=' | '|' | '─'..='╿');
    let is_line = |row: &Span<'_>| {
        let text = row.trim().text();
        text.chars().all(is_stroke) && text.contains(|c| !symbols.contains(c))
    };
    let has_sides = rows.iter().any(|row| row.trim().text().starts_with(['|', '│', '┃', '║']));
    let line = [first, last].into_iter().find(|row| has_sides && is_line(row));
    let is_numbered = |rows: &[Span<'_>]| {
        counts_up(rows.iter().map(|&row| {
            entries(row).next().filter(|_| entries(row).nth(1).is_some()).unwrap_or("")
        }))
    };
    let count = entries(first).count();
    let has_index = entries(last).count() == count + 1 && is_numbered(below);
    let is_name = |entry: &str| {
        let is_cell = || below.iter().any(|&row| entries(row).any(|cell| cell == entry));
        entry.chars().all(|c| symbols.is_other(c))
            && entry.starts_with(char::is_alphabetic)
            && !is_cell()
    };
    let are_names = || {
        BTreeSet::from_iter(entries(first)).len() == count
            && count <= 64
            && entries(first).all(is_name)
    };
    Some(if is_markdown {
        (first, "what may be the borders of a Markdown table")
    } else if let Some(line) = line {
        (line, "what may be a frame, or the rules of a table")
    } else if has_index || (rows.len() > 2 && is_numbered(rows)) {
        (below[0], "what may be row numbers in the first column")
    } else if (count > 2 && counts_up(entries(first))) || (count > 1 && are_names()) {
        (first, "what may be column labels")
    } else if is_odd(first) || is_caption(first, below, symbols) {
        (first, "what may be a count or a title")
    } else if is_odd(last) || is_caption(last, above, symbols) {
        (last, "what may be a remark below the grid")
    } else {
        return None;
    })
}

/// Whether `line` has a word, and letters that none of the `others` with a named symbol has.
fn is_caption(line: Span<'_>, others: &[Span<'_>], symbols: &Symbols) -> bool {
    let text = line.text();
    let is_word = |run: &str| has_words(run.chars()) && run.contains(|c| symbols.is_other(c));
    let is_new = |&c: &char| {
        let has_it = |row: &&Span<'_>| {
            row.text().contains(c) && row.text().contains(|c| symbols.contains(c))
        };
        c.is_alphabetic()
            && !symbols.contains(c)
            && others.iter().filter(has_it).count() < others.len().min(2)
    };
    text.len() <= LONGEST_TITLE
        && text.split(|c: char| !c.is_alphabetic()).any(is_word)
        && BTreeSet::from_iter(text.chars()).into_iter().filter(is_new).count() > 1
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

/// Whether these are 0, 1, 2, … or 1, 2, 3, ….
fn counts_up<'a>(entries: impl Iterator<Item = &'a str> + Clone) -> bool {
    (0..2_usize).any(|from| entries.clone().zip(from..).all(|(entry, at)| entry.parse() == Ok(at)))
}

fn entries(row: Span<'_>) -> impl Iterator<Item = &str> + Clone {
    row.text().split(is_gap).filter(|entry| !entry.is_empty())
}

fn is_gap(c: char) -> bool {
    is_blank(c) || is_separator(c) || QUOTES.contains(&c)
}

fn has_digit(line: Span<'_>) -> bool {
    line.text().contains(|c: char| c.is_ascii_digit())
}
