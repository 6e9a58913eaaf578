//! The labels and borders of a printed table. Any character may be a cell, so they are read as
//! cells, with a note.

use std::collections::BTreeSet;

use super::Symbols;
use crate::fields::{is_separator, QUOTES};
use crate::span::is_blank;
use crate::{Notes, Span};

/// Notes whatever in `rows` looks like the frame of a table rather than its content.
pub(super) fn note(rows: &[Span<'_>], symbols: &Symbols, notes: &mut Notes) {
    let Some((&first, below)) = rows.split_first() else { return };
    let mut warn = |what: &str| {
        notes.add(format!("what look like {what} were read as cells; if they are not, delete them"))
    };
    if !symbols.contains('|') && rows.iter().any(|&row| is_markdown(row)) {
        if rows.iter().all(|row| row.text().contains('|')) {
            warn("the borders of a Markdown table");
        }
    } else if has_index(first, below) {
        warn("column labels in the first row and row numbers in the first column");
    } else if !below.is_empty() && names_columns(first, below, symbols) {
        warn("column labels in the first row");
    } else if is_caption(first, below, symbols) {
        warn("the words of a title in the first row");
    } else if rows.split_last().is_some_and(|(&last, above)| is_caption(last, above, symbols)) {
        warn("the words of a remark in the last row");
    }
}

/// Whether `row` has several letters or digits, of which none is named or is in the `others` rows.
fn is_caption(row: Span<'_>, others: &[Span<'_>], symbols: &Symbols) -> bool {
    // Capitals are left out, since they mark a start and a goal.
    let is_letter = |c: &char| c.is_alphanumeric() && !c.is_uppercase();
    let own = BTreeSet::from_iter(row.text().chars().filter(is_letter));
    own.len() > 2 && !others.is_empty() && {
        let mut cells = others.iter().flat_map(|row| row.text().chars());
        own.iter().all(|&letter| !symbols.contains(letter))
            && !cells.any(|cell| own.contains(&cell))
    }
}

/// Whether `row` is like `|---|:-:|` or `| 1 | 0 |`.
fn is_markdown(row: Span<'_>) -> bool {
    let text = row.trim().text();
    let is_rule = text.contains("--") && text.chars().all(|c| "|-: ".contains(c));
    let is_barred =
        || text.starts_with("| ") && text.split('|').all(|cell| cell.trim().chars().count() <= 1);
    text.contains('|') && (is_rule || is_barred())
}

/// Whether each row `below` starts with its number, which has no label above it, as pandas prints.
fn has_index(first: Span<'_>, below: &[Span<'_>]) -> bool {
    below.first().is_some_and(|&row| entries(row).count() == entries(first).count() + 1)
        && counts_up(below.iter().map(|&row| entries(row).next().unwrap_or("")))
}

/// Whether `first` numbers its columns, or gives each a name that is no cell of the rows `below`.
fn names_columns(first: Span<'_>, below: &[Span<'_>], symbols: &Symbols) -> bool {
    let count = entries(first).count();
    // `0 1` is an ordinary row.
    if count > 2 && counts_up(entries(first)) {
        return true;
    }
    let is_name = |entry: &str| {
        entry.starts_with(char::is_alphabetic) && !entry.chars().all(|c| symbols.contains(c))
    };
    count > 1 && entries(first).all(is_name) && {
        let names = BTreeSet::from_iter(entries(first));
        let mut cells = below.iter().flat_map(|&row| entries(row));
        names.len() == count && !cells.any(|cell| names.contains(cell))
    }
}

/// Whether these are 0, 1, 2, … or 1, 2, 3, ….
fn counts_up<'a>(entries: impl Iterator<Item = &'a str> + Clone) -> bool {
    (0..2_usize).any(|from| entries.clone().zip(from..).all(|(entry, at)| entry.parse() == Ok(at)))
}

fn entries(row: Span<'_>) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |c: char| is_blank(c) || is_separator(c) || QUOTES.contains(&c);
    row.text().split(is_gap).filter(|entry| !entry.is_empty())
}
