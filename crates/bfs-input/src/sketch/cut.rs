//! Where the cells of a row lie: whether a space is a cell, or stands between two.

use crate::chars::is_blank;
use crate::fields::{is_separator, QUOTES};
use crate::symbols::takes_room;
use crate::{Error, Span, Symbols};

/// A map's walls join up. If so many of its symbols stand apart, the spaces between are gaps.
const NO_ACCIDENT: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// At separators, as in the crate's grammar.
    Fields,
    /// Each character is a cell, and none is a space.
    Solid,
    /// A cell in every `step` characters, after the first `skip`. Some of them are spaces.
    Every { step: usize, skip: usize },
}

impl Cut {
    pub(super) const EACH: Self = Self::Every { step: 1, skip: 0 };

    /// Decides by the table in the README. None of `rows` is blank, and `size` is from a header.
    pub(super) fn of(
        rows: &[Span<'_>],
        size: Option<(usize, usize)>,
        symbols: &Symbols,
    ) -> Result<Self, Error> {
        let all = |test: &dyn Fn(Span<'_>) -> bool| rows.iter().all(|&row| test(row));
        let agree = |of: &dyn Fn(Span<'_>) -> usize| all(&|row| of(row) == of(rows[0]));
        let has_others = !all(&|row| !chars(row).any(|c| symbols.is_other(c)));
        let is_solid = all(&|row| !row.trim().text().contains(is_blank));
        let fills_header = all(&|row| Some((rows.len(), width(row.trim()))) == size);
        if symbols.contains(' ') {
            return Ok(Self::EACH);
        } else if !fills_header && is_table(rows, symbols) {
            return Ok(Self::Fields);
        } else if is_solid {
            let is_even = agree(&|row| width(row.trim()));
            let is_cut_short =
                if agree(&indent) { agree(&width) && !is_even } else { agree(&width) || !is_even };
            let is_whole = fills_header || (has_others && !is_cut_short);
            return Ok(if is_whole { Self::Solid } else { Self::EACH });
        }

        let words = |row: Span<'_>| row.words().count();
        let are_apart = all(&|row| row.words().all(|word| width(word) == 1));
        let has_holes = !agree(&words) && agree(&width);
        if are_apart && has_others && !has_holes {
            return Ok(Self::Fields);
        }
        let count: usize = rows.iter().map(|&row| words(row)).sum();
        let is_map = !symbols.marks.is_empty() && count >= NO_ACCIDENT;
        // A row with a symbol in every column shows how far apart the columns are.
        let skip = rows.iter().map(|&row| indent(row)).min().unwrap_or(0);
        let fits = |&step: &usize| {
            let is_full =
                |row| words(row) > step.min(3) - 1 && width(row) + step == words(row) * step + 1;
            (is_map || rows.iter().any(|&row| is_full(row.trim())))
                && all(&|row| {
                    chars(row).skip(skip).enumerate().all(|(at, c)| is_blank(c) || at % step == 0)
                })
        };
        let Some(step) = (2..=4).rev().find(|step| are_apart && fits(step)) else {
            return Ok(Self::EACH);
        };
        let drawn = rows.iter().map(|&row| reach(row)).max().unwrap_or(0);
        match size {
            Some((_, cols)) if cols >= drawn => Ok(Self::EACH),
            None if !has_others && !is_map => {
                let (height, spaced) = (rows.len(), (drawn - skip % step).div_ceil(step));
                let found = "spaces that may be cells, or gaps between cells";
                Err(rows[0].error("one way to cut the rows", found).with_hint(format!(
                    "put the size above the rows: `{height} {}` if every space is a cell, or else \
                     `{height} {spaced}`",
                    rows.iter().map(|&row| width(row)).max().unwrap_or(0)
                )))
            }
            _ => Ok(Self::Every { step, skip: skip % step }),
        }
    }
}

/// Whether `rows` come from a spreadsheet or a program. One with a stray line or a column of words
/// counts too, so that it is refused and does not become a drawing.
fn is_table(rows: &[Span<'_>], symbols: &Symbols) -> bool {
    let parts = |c: char| is_separator(c) || c == '\t';
    let is_parted = |row: &&Span<'_>| {
        let text = row.trim().text();
        let short = text.split(parts).filter(|field| field.trim().chars().count() <= 1).count();
        text.contains(parts) && 2 * short > text.split(parts).count()
    };
    let is_quoted = |row: &Span<'_>| row.trim().text().starts_with(QUOTES);
    let is_numbers = |row: &Span<'_>| {
        let is_number = |field: Span<'_>| field.text().parse::<f64>().is_ok();
        let mut fields = row.tidy().fields();
        row.tidy().fields().nth(1).is_some() && fields.all(|field| field.is_ok_and(is_number))
    };
    let has_others = || rows.iter().any(|&row| chars(row).any(|c| symbols.is_other(c)));
    !symbols.named.iter().any(|&c| is_separator(c) || QUOTES.contains(&c))
        && (2 * rows.iter().filter(is_parted).count() >= rows.len()
            || rows.iter().all(is_quoted)
            || (rows.iter().all(is_numbers) && has_others()))
}

/// The characters of `line` that take room.
pub(super) fn chars(line: Span<'_>) -> impl Iterator<Item = char> + '_ {
    line.text().chars().filter(|&c| takes_room(c))
}

pub(super) fn width(line: Span<'_>) -> usize {
    chars(line).count()
}

/// The width of `line` up to its last symbol.
pub(super) fn reach(line: Span<'_>) -> usize {
    width(line.slice(0, line.text().trim_end_matches(is_blank).len()))
}

fn indent(line: Span<'_>) -> usize {
    chars(line).take_while(|&c| is_blank(c)).count()
}
