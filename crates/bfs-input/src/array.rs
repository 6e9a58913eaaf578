//! Arrays as LeetCode prints them and as C initialises them.

use crate::fields::QUOTES;
use crate::{Error, Span};

const OPENERS: [char; 2] = ['[', '{'];
const BRACKETS: [char; 4] = ['[', '{', ']', '}'];

/// Where each row of the array in `whole` starts and ends.
pub(crate) fn rows(whole: Span<'_>) -> Result<Vec<(u32, u32)>, Error> {
    let (sizes, list) = declaration(whole);
    let quote = list.text().chars().next().filter(|c| QUOTES.contains(c));
    let list = list.eat(&QUOTES).unwrap_or(list);
    let mut rest =
        list.eat(&OPENERS).ok_or_else(|| list.first().unexpected("`[` to open an array"))?;

    let mut rows = Vec::new();
    let mut add = |row: Span<'_>| {
        let row = row.tidy();
        if row.is_empty() {
            return Err(row.error("a value", "an empty list"));
        }
        match sizes[..] {
            [_, cols] if cols.number().is_some_and(|cols| cols != row.values().count()) => {
                Err(row.error(format!("{} values, as declared", cols.text()), row.values().count()))
            }
            _ => {
                rows.push((row.start as u32, row.end as u32));
                Ok(())
            }
        }
    };
    let mut flat_length = None;
    if rest.eat(&OPENERS).is_some() {
        while let Some(inside) = rest.eat(&OPENERS) {
            let (row, after) = inside.split_before(|c| BRACKETS.contains(&c));
            rest = close(rest, after)?;
            rest = rest.eat(&[',']).unwrap_or(rest);
            add(row)?;
        }
    } else {
        let flat;
        (flat, rest) = rest.split_before(|c| BRACKETS.contains(&c));
        close(list, rest)?;
        flat_length = cut_flat(flat, &sizes, add)?;
    }

    let mut after = close(list, rest)?;
    if let Some(quote) = quote {
        after = after.eat(&[quote]).ok_or_else(|| after.first().unexpected("a closing quote"))?;
    }
    let after = after.eat(&[';']).unwrap_or(after);
    if !after.is_empty() {
        return Err(after.unexpected("nothing after the array"));
    }
    let length = flat_length.unwrap_or(rows.len());
    match sizes.first() {
        Some(size) if size.number().is_some_and(|size| size != length) => {
            Err(rest.first().error(format!("{} entries, as declared", size.text()), length))
        }
        _ => Ok(rows),
    }
}

/// Splits `int maze[5][5] = {…}` into the sizes in the name and what follows the `=`.
fn declaration(whole: Span<'_>) -> (Vec<Span<'_>>, Span<'_>) {
    let (mut name, rest) = whole.split_before(|c| matches!(c, '=' | ',' | '{' | '\n' | '\r'));
    let is_name = name.text().starts_with(|c: char| c.is_alphabetic() || c == '_');
    let Some(list) = rest.eat(&['=']).filter(|_| is_name) else { return (Vec::new(), whole) };
    let mut sizes = Vec::new();
    while let Some(inside) = name.skip(|c| c != '[').eat(&['[']).filter(|_| sizes.len() < 2) {
        let size;
        (size, name) = inside.split_before(|c| c == ']');
        sizes.push(size.trim());
    }
    (sizes, list)
}

/// What follows the bracket at the start of `rest`, which must match the one that starts `opened`.
fn close<'a>(opened: Span<'a>, rest: Span<'a>) -> Result<Span<'a>, Error> {
    let closer = if opened.text().starts_with('[') { ']' } else { '}' };
    rest.eat(&[closer]).ok_or_else(|| {
        let error = rest.first().unexpected(format!("`{closer}`"));
        match rest.eat(&OPENERS) {
            Some(_) => {
                error.with_hint("an array holds values, or lists of values, and nothing deeper")
            }
            None => error,
        }
    })
}

/// Cuts a list with no inner lists into rows. Returns its length if a single size declares that.
fn cut_flat<'a>(
    flat: Span<'a>,
    sizes: &[Span<'a>],
    mut add: impl FnMut(Span<'a>) -> Result<(), Error>,
) -> Result<Option<usize>, Error> {
    let mut rest = flat.trim();
    let first = rest.split_field()?.0;
    let width = first.text().len();
    let is_string =
        |field: Result<Span<'_>, Error>| field.is_ok_and(|field| field.text().len() == width);
    let per_row = if width > 1 && first.start > rest.start && rest.fields().all(is_string) {
        1
    } else if let Some(cols) = sizes.get(1).and_then(|cols| cols.number()) {
        cols.max(1)
    } else if sizes.len() == 2 && flat.lines().count() == 1 {
        let hint = "a list on one line is cut into rows by that size";
        return Err(sizes[1].unexpected("the number of columns, in digits").with_hint(hint));
    } else {
        flat.lines().try_for_each(add)?;
        return Ok((sizes.len() == 1).then(|| flat.fields().count()));
    };
    while !rest.is_empty() {
        let row = rest;
        for _ in 0..per_row {
            rest = rest.split_field()?.1;
            if rest.is_empty() {
                break;
            }
        }
        add(Span { end: rest.start, ..row })?;
    }
    Ok(None)
}
