//! A spreadsheet's empty cells between tabs. Tabs are blanks, so nothing else would see them.

use crate::{Error, Span};

/// Refuses the first of these untrimmed `lines` that has an empty cell.
pub(crate) fn expect_no_gaps<'a>(lines: impl Iterator<Item = Span<'a>>) -> Result<(), Error> {
    let mut first = None;
    for line in lines {
        let row = line.trim().tidy();
        if row.is_empty() || !line.written().contains('\t') {
            continue;
        }
        let tabs = line.source[line.start..row.start].matches('\t').count();
        let has_hole = row.written().split('\t').any(|field| field.trim().is_empty());
        // Where a sheet ends each row at one column, a tab more at the start is a cell less.
        let columns = line.written().matches('\t').count();
        let (usual_tabs, usual_columns) = *first.get_or_insert((tabs, columns));
        if has_hole || (usual_tabs != tabs && usual_columns == columns) {
            let found = "an empty cell between tabs, which may be a cell or only spacing";
            return Err(line
                .error("a value in each cell", found)
                .with_hint("write a value in each cell, or leave one tab between two"));
        }
    }
    Ok(())
}
