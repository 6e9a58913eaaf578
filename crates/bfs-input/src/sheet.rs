//! A spreadsheet's empty cells and rows. They may be padding or may be meant as cells, so they are
//! skipped with a note.

use crate::fields::is_separator;
use crate::span::{is_blank, position};
use crate::{Notes, Span};

/// Notes the first empty cell between tabs in `whole`, and the first empty row between two rows.
pub(crate) fn note_gaps(whole: Span<'_>, notes: &mut Notes) {
    // The tabs that start the first row and end the last were trimmed, but they count here.
    let is_margin = |c: char| is_blank(c) && c != '\n' && c != '\r';
    let start = whole.source[..whole.start].trim_end_matches(is_margin).len();
    let end = whole.source.len() - whole.source[whole.end..].trim_start_matches(is_margin).len();

    // A sheet has separators in every row, so the top of any other text is enough to rule it out.
    let top = whole.lines().take(3).last().map_or(end, |line| line.end);
    let may_separate = |byte: u8| matches!(byte, b'\t' | b',' | b';') | !byte.is_ascii();
    if position(&whole.source.as_bytes()[start..top], may_separate).is_none() {
        return;
    }

    let (mut indent, mut empty_cell) = (None, None);
    let (mut has_row, mut pending, mut empty_row) = (false, None, None);
    let mut rest = Span { start, end, ..whole };
    while !rest.is_empty() {
        let (line, after) = rest.split_line();
        rest = after;
        let (text, row) = (line.written(), line.trim().tidy());
        if row.is_empty() {
            if has_row && text.contains(|c| c == '\t' || is_separator(c)) {
                pending = pending.or(Some(line));
            }
            continue;
        }
        has_row = true;
        empty_row = empty_row.or(pending);
        if empty_cell.is_none() && text.contains('\t') {
            let tabs = line.source[line.start..row.start].matches('\t').count();
            let has_hole = row.written().split('\t').any(|field| field.chars().all(is_blank));
            empty_cell = (has_hole || *indent.get_or_insert(tabs) != tabs).then_some(line);
        }
    }

    let number = |line: Span<'_>| line.unexpected("a value").line();
    if let Some(line) = empty_cell.map(number) {
        notes.add(format!(
            "skipped the empty cells between tabs, first in line {line}; \
             if they are cells, write a value in each"
        ));
    }
    if let Some(line) = empty_row.map(number) {
        notes.add(format!(
            "skipped the rows of empty cells, first line {line}; \
             if they are rows, write a value in each cell"
        ));
    }
}
