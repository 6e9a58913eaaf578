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
        let cells = |row| entries(row).filter(|entry| entry.chars().count() == 1).count();
        let is_damaged = cells(next) > 2 && cells(next).abs_diff(cells(title)) < 2;
        let may_be_row =
            width(title.trim()) == width(next.trim()) || 4 * named > width(title.trim());
        if is_damaged || may_be_row || !is_caption(title, &rows[1..], symbols) {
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
    let is_bar = |c: char| "|│┃║".contains(c);
    let is_stroke = |c: char| matches!(c, '+' | '-' | '|' | '─'..='╿') && symbols.is_other(c);
    let ruled = rows.iter().find(|row| row.text().contains(is_stroke));
    if let Some(&row) = ruled.filter(|_| rows.iter().any(|row| row.text().contains(is_bar))) {
        return Some((row, "lines that may be walls, a frame, or the borders of a Markdown table"));
    }
    let is_numbered = |rows: &[Span<'_>]| {
        let label = |&row| entries(row).nth(1).and(entries(row).next()).unwrap_or("");
        counts_up(&Vec::from_iter(rows.iter().map(label)))
    };
    let labels = Vec::from_iter(entries(first));
    let has_index = entries(last).count() == labels.len() + 1 && is_numbered(below);
    Some(if has_index || (rows.len() > 2 && is_numbered(rows)) {
        (below[0], "what may be row numbers in the first column")
    } else if (labels.len() > 2 && counts_up(&labels)) || is_foreign(first, below, symbols) {
        (first, "what may be a count, a title or column labels")
    } else if is_foreign(last, above, symbols) {
        (last, "what may be a remark below the grid")
    } else {
        return None;
    })
}

/// Whether `line` is a caption, or has numbers or several letters and no symbol of the `others`.
fn is_foreign(line: Span<'_>, others: &[Span<'_>], symbols: &Symbols) -> bool {
    let own = BTreeSet::from_iter(line.text().chars().filter(|&c| !is_gap(c)));
    let is_new =
        |&c: &char| symbols.is_other(c) && !others.iter().any(|row| row.text().contains(c));
    let kinds = own.iter().filter(|c| c.is_alphabetic()).count() + usize::from(has_digit(line));
    let is_text = kinds > 1 || (has_digit(line) && !others.iter().any(|&row| has_digit(row)));
    (is_text && own.iter().all(is_new)) || is_caption(line, others, symbols)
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
fn counts_up(entries: &[&str]) -> bool {
    (0..2_usize).any(|from| entries.iter().zip(from..).all(|(entry, at)| entry.parse() == Ok(at)))
}

fn entries(row: Span<'_>) -> impl Iterator<Item = &str> {
    row.text().split(is_gap).filter(|entry| !entry.is_empty())
}

fn is_gap(c: char) -> bool {
    is_blank(c) || is_separator(c) || QUOTES.contains(&c)
}

fn has_digit(line: Span<'_>) -> bool {
    line.text().contains(|c: char| c.is_ascii_digit())
}
