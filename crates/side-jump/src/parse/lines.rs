//! Telling one road that is wrapped over several lines from several roads, or from a table.
//!
//! A count settles it, and so does one pair of brackets around all the values. Without either,
//! joining the lines would often give a good road that nobody meant.

use bfs_input::{Error, Notes, Span, Table};

const IF_WRAPPED: &str = "if this is one road, put its count first or write it on one line";

/// Checks that the rows of `table`, which was read from `text` and has no count, are one road.
pub(super) fn expect_one_road(
    text: &str,
    table: &Table<'_>,
    notes: &mut Notes,
) -> Result<(), Error> {
    let mut rows = table.rows();
    let Some(first) = rows.next() else { return Ok(()) };
    // In `0 1 0; 0 2 0` a semicolon ends a road.
    let is_road = |part: &str| part.len() > 1 && part.starts_with('0') && part.ends_with('0');
    if first.text().contains(';') && first.text().split(';').map(str::trim).all(is_road) {
        first.expect_one_separator()?;
    }
    let Some(second) = rows.next() else { return Ok(()) };
    let is_column = [first, second].iter().all(|row| row.values().nth(1).is_none());
    if is_column || (table.is_array() && !has_several_lists(text)) {
        return Ok(());
    }
    expect_no_table(table)?;
    let count = table.rows().count();
    let are_roads = table.rows().all(could_be_road);
    if table.is_array() || (are_roads && !runs_on(text, table)) {
        let found = if table.is_array() { "lists" } else { "lines that are each a road" };
        let error = second.error("one road", format!("{count} {found}"));
        return Err(error.with_hint(format!("give each road an input of its own; {IF_WRAPPED}")));
    }
    notes.add(format!("the {count} lines have no count, and are joined into one road"));
    Ok(())
}

/// Whether the lines run on after a comma. A spreadsheet pads its shorter rows with commas, but
/// never its longest.
fn runs_on(text: &str, table: &Table<'_>) -> bool {
    let mut widths = Vec::from_iter(table.rows().map(Span::width));
    let last = widths.pop().unwrap_or(0);
    text.trim().lines().rev().skip(1).all(|line| line.trim_end().ends_with(','))
        && widths.iter().any(|&width| width >= last)
}

/// Refuses rows of one width if they have indices, or are two roads side by side.
pub(super) fn expect_no_table(table: &Table<'_>) -> Result<(), Error> {
    let first = table.rows().next().unwrap_or(table.end());
    let width = first.fields().count();
    if width < 2 || table.rows().any(|row| row.fields().count() != width) {
        return Ok(());
    }
    let height = table.rows().count();
    let last = table.rows().last().unwrap_or(first);
    let found = match (height, width) {
        (1, _) => return Ok(()),
        // Up to 3, an index may as well be a lane.
        (3.., 2) | (5.., _)
            if are_indices(table.rows().filter_map(|row| row.fields().next()?.ok())) =>
        {
            "a table with an index column"
        }
        (_, 2) if could_be_road(first) && could_be_road(last) => "a table of two columns",
        (2, 3..) if are_indices(first.fields().flatten()) && could_be_road(last) => {
            "a table with an index row"
        }
        _ => return Ok(()),
    };
    let hint = format!("keep only the obstacles; {IF_WRAPPED}");
    Err(first.error("one road", found).with_hint(hint))
}

/// Whether `values` count up from 0 or from 1.
fn are_indices<'a>(mut values: impl Iterator<Item = Span<'a>>) -> bool {
    let Some(first @ (0 | 1)) = values.next().and_then(Span::number) else { return false };
    values.zip(first + 1..).all(|(value, index)| value.number() == Some(index))
}

fn could_be_road(row: Span<'_>) -> bool {
    let is_clear = |value: Span<'_>| value.text() == "0";
    let mut values = row.values().flatten();
    values.next().is_some_and(is_clear) && values.last().is_some_and(is_clear)
}

/// Whether a list closes and another opens, as in `[0,1,0], [0,2,0]`.
fn has_several_lists(text: &str) -> bool {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '，');
    [(']', '['), ('}', '{'), (')', '(')].iter().any(|&(closer, opener)| {
        text.split(closer).skip(1).any(|after| after.trim_start_matches(is_gap).starts_with(opener))
    })
}
