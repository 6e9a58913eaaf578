//! Arrays as LeetCode, Python and numpy print them, and as C and Java initialise them.

use crate::chars::{is_blank, position};
use crate::fields::{is_separator, QUOTES};
use crate::{Error, Notes, Span};

const COMMAS: [char; 2] = [',', '，'];
pub(crate) const ELLIPSIS: &str = "...";

/// The functions that give back the list that they are given. `zeros((3, 4))` does not.
const CONSTRUCTORS: [&str; 4] = ["array", "asarray", "matrix", "tensor"];

/// Whether the first line of `text` starts an array.
pub(crate) fn starts(text: Span<'_>) -> bool {
    // Setting this bit turns `[` into `{`.
    let is_sign = |byte: u8| (byte | 0x20 == b'{') | (byte == b'=');
    let bytes = text.written().as_bytes();
    let stop = position(bytes, |byte| is_sign(byte) | (byte == b'\n') | (byte == b'\r'));
    stop.is_some_and(|at| is_sign(bytes[at])) || List::open(text).is_some()
}

/// Where each row of the array in `whole` starts and ends.
pub(crate) fn rows(whole: Span<'_>, notes: &mut Notes) -> Result<Vec<(u32, u32)>, Error> {
    let (sizes, list) = declaration(whole);
    let quote = list.text().chars().next().filter(|&c| QUOTES.contains(&c) || c == '`');
    let list = quote.and_then(|quote| list.eat(&[quote])).unwrap_or(list);
    let outer = List::open(list).ok_or_else(|| {
        let error = list.first().unexpected("`[` to open an array");
        error.with_hint("delete any comment or other code before the input")
    })?;

    let mut rows = Vec::new();
    let add = |row: Span<'_>| {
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
    let (rest, mut after);
    if List::open(outer.inside).is_some() {
        rest = each_list(outer.inside, add)?;
        after = outer.close(rest)?;
    } else {
        let flat;
        (flat, rest) = outer.values();
        after = outer.close(rest)?;
        if sizes.is_empty() && List::open(after.eat(&COMMAS).unwrap_or(after)).is_some() {
            after = each_list(list, add)?;
        } else {
            flat_length = cut_flat(flat, &sizes, add)?;
        }
    }

    if let Some(quote) = quote {
        after = after.eat(&[quote]).ok_or_else(|| after.first().unexpected("a closing quote"))?;
    }
    let after = after.eat(&[';']).unwrap_or(after);
    if !after.is_empty() && !after.skip_output(notes) {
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

/// The insides of the strings, if `whole` is a list of them such as `["X X", "  X"]`, with spaces.
pub(crate) fn spaced_strings<'a>(whole: Span<'a>, notes: &mut Notes) -> Option<Vec<Span<'a>>> {
    let list = List::open(declaration(whole).1)?;
    let (mut rest, mut rows) = (list.inside, Vec::new());
    while let Some(quote) = rest.text().chars().next().filter(|c| QUOTES.contains(c)) {
        let (row, after) = rest.split_at(1).1.split_before(|c| c == quote || "\\\n\r".contains(c));
        rest = after.eat(&[quote])?;
        rest = rest.eat(&COMMAS).unwrap_or(rest);
        rows.push(row);
    }
    let after = list.close(rest).ok()?;
    let after = after.eat(&[';']).unwrap_or(after);
    let has_spaces = rows.iter().any(|row| row.text().len() > 1 && row.text().contains(' '));
    let is_drawn = has_spaces && rows.iter().any(|row| !row.trim().is_empty());
    (is_drawn && (after.is_empty() || after.skip_output(notes))).then_some(rows)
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

/// Shows `add` the values of each list in a run of them, and returns what follows the last.
fn each_list<'a>(
    mut rest: Span<'a>,
    mut add: impl FnMut(Span<'a>) -> Result<(), Error>,
) -> Result<Span<'a>, Error> {
    while let Some(list) = List::open(rest) {
        let (row, after) = list.values();
        rest = list.close(after)?;
        rest = rest.eat(&COMMAS).unwrap_or(rest);
        add(row)?;
    }
    if rest.text().starts_with(ELLIPSIS) {
        return Err(elided(rest));
    }
    Ok(rest)
}

/// The error for the `...` that numpy prints in place of most of a large array.
pub(crate) fn elided(place: Span<'_>) -> Error {
    place.error("every value", "`...`, where some were left out").with_hint(
        "numpy shortens a large array when it prints one; use `savetxt`, or print `a.tolist()`",
    )
}

/// A list whose opening bracket has been read.
#[derive(Clone, Copy)]
struct List<'a> {
    /// All of the text after that bracket.
    inside: Span<'a>,
    closer: char,
    /// Whether the list is the argument of one of the [`CONSTRUCTORS`].
    is_argument: bool,
}

impl<'a> List<'a> {
    /// The list that `text` starts with: `[`, `{`, `(`, `np.array([`, `vec![` or `new int[] {`.
    fn open(text: Span<'a>) -> Option<Self> {
        let is_name = |c: char| c.is_ascii_alphabetic() || c == '.';
        // No name is longer than this, and a row of letters may be.
        let length = text.text().chars().take(16).take_while(|&c| is_name(c)).count();
        let (name, rest) = text.split_at(length);
        let is_argument = CONSTRUCTORS.contains(&name.text().rsplit('.').next()?);
        let bracket = match name.text() {
            "" => rest,
            "vec" => rest.eat(&['!'])?,
            "new" => {
                let type_name =
                    |c: char| c.is_ascii_alphabetic() || is_blank(c) || "[]".contains(c);
                Some(rest.skip(type_name)).filter(|rest| rest.text().starts_with('{'))?
            }
            _ => rest.eat(&['(']).filter(|_| is_argument)?,
        };
        let inside = bracket.eat(&['[', '{', '('])?;
        let closer = match bracket.text().as_bytes()[0] {
            b'[' => ']',
            b'{' => '}',
            _ => is_tuple(inside).then_some(')')?,
        };
        Some(Self { inside, closer, is_argument })
    }

    /// Splits the text inside at the next bracket. Outside a tuple, a parenthesis may be a cell.
    fn values(self) -> (Span<'a>, Span<'a>) {
        let is_end = |byte: u8| {
            matches!(byte | 0x20, b'{' | b'}')
                | ((self.closer == ')') & matches!(byte, b'(' | b')'))
        };
        let bytes = self.inside.text().as_bytes();
        self.inside.split_at(position(bytes, is_end).unwrap_or(bytes.len()))
    }

    /// What follows the end of this list, with which `rest` must start.
    fn close(self, rest: Span<'a>) -> Result<Span<'a>, Error> {
        let after = rest.eat(&[self.closer]).ok_or_else(|| {
            let error = rest.first().unexpected(format!("`{}`", self.closer));
            match Self::open(rest) {
                Some(_) => error.with_hint(
                    "an array holds values, or lists of values, and nothing deeper; \
                         of a JSON object, keep only the array, and give the rest as flags",
                ),
                None => error,
            }
        })?;
        if !self.is_argument {
            return Ok(after);
        }
        // The type, as in `dtype=np.int32` or `dtype='<U1'`, changes nothing in what is written.
        let in_type = |c: char| c.is_ascii_alphanumeric() || is_blank(c) || "=._<>|'\"".contains(c);
        let after = after.eat(&[',']).map_or(after, |dtype| dtype.skip(in_type));
        after.eat(&[')']).ok_or_else(|| after.first().unexpected("`)`"))
    }
}

/// Whether what follows a `(` has values with gaps between them. Parentheses may also be cells.
fn is_tuple(inside: Span<'_>) -> bool {
    let inside = inside.eat(&['(', '[']).unwrap_or(inside);
    let (value, rest) =
        inside.split_before(|c| is_separator(c) || is_blank(c) || "()[]".contains(c));
    !value.is_empty() && rest.text().starts_with(|c| is_separator(c) || is_blank(c))
}

/// Cuts a list with no inner lists into rows. Returns its length if a single size declares that.
fn cut_flat<'a>(
    flat: Span<'a>,
    sizes: &[Span<'a>],
    mut add: impl FnMut(Span<'a>) -> Result<(), Error>,
) -> Result<Option<usize>, Error> {
    let mut rest = flat.trim();
    let first = rest.split_field()?.0;
    let width = first.text().chars().count();
    let is_string = |field: Result<Span<'_>, Error>| {
        field.is_ok_and(|field| field.text().chars().count() == width)
    };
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
