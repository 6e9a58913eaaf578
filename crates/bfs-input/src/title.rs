//! Telling a title from a first row that was damaged. A line in doubt is a row.

use std::collections::BTreeSet;

use crate::chars::is_blank;
use crate::paste::MOST_SKIPPED;
use crate::{array, Notes, Span};

/// In bytes. A long first row is thus ruled out without being read.
pub(crate) const LONGEST_TITLE: usize = 200;

/// What programs and spreadsheets write for a cell that has no value.
const MISSING: [&str; 10] =
    ["nan", "inf", "-inf", "null", "none", "undefined", "#n/a", "#ref!", "#value!", "#div/0!"];

/// `whole` without its wrapping and its titles. `is_row` is the caller's say: it is given a line
/// and the row below, and accepts a line that must stay.
pub(crate) fn skip<'a>(
    whole: Span<'a>,
    notes: &mut Notes,
    is_row: impl Fn(Span<'a>, Span<'a>) -> bool,
) -> Span<'a> {
    let mut rest = whole.unwrapped(notes);
    for _ in 0..MOST_SKIPPED {
        let mut start = rest.written().bytes().take(LONGEST_TITLE);
        let Some(length) = start.position(|byte| byte == b'\n' || byte == b'\r') else { break };
        let (line, below) = rest.split_at(length);
        let (line, below) = (line.tidy(), below.trim());
        let next = below_comment(line, below).or_else(|| {
            let input = is_prose(line).then(|| below.unwrapped(&mut Notes::new()))?;
            is_title(line, input).then(|| input.first_line())
        });
        if next.map_or(true, |next| is_row(line, next.tidy())) {
            break;
        }
        line.note_skipped(notes, "as a title");
        rest = below.unwrapped(notes);
    }
    rest
}

/// The first row of numbers, if `line` is part of a header that numpy's `savetxt` wrote above it.
fn below_comment<'a>(line: Span<'_>, below: Span<'a>) -> Option<Span<'a>> {
    let is_marked = |line: Span<'_>| {
        line.text() == "#" || line.eat(&['#']).is_some_and(|rest| rest.start > line.start + 1)
    };
    if !is_marked(line) {
        return None;
    }
    let row = below.lines().take(MOST_SKIPPED).find(|&line| !is_marked(line))?;
    let is_numbers = row.fields().all(|field| field.is_ok_and(|field| field.number().is_some()));
    // In `# 0 1` above `0 1 1`, the mark may stand where a cell was.
    let is_bits =
        line.width() > 1 && line.text().chars().all(|c| "#01,;".contains(c) || is_blank(c));
    let may_be_row = (is_bits || line.width() == row.width()) && !is_prose(line);
    (is_numbers && (!may_be_row || row.fields().flatten().any(Span::is_float))).then_some(row)
}

/// Whether `line` has words in it, and is neither a row of booleans nor the start of an array.
fn is_prose(line: Span<'_>) -> bool {
    let is_value = |field: Span<'_>| {
        field.plain.is_some() && !field.is_float()
            || MISSING.iter().any(|word| field.written().eq_ignore_ascii_case(word))
    };
    has_words(line.written().chars())
        && !line.fields().flatten().any(is_value)
        && !array::starts(line)
}

/// A slip of the hand adds a letter or two. A word has three different ones, or two Chinese ones.
pub(crate) fn has_words(text: impl Iterator<Item = char>) -> bool {
    let letters = text.filter(|c| c.is_alphabetic()).map(|c| c.to_ascii_lowercase());
    let weight = |c: &char| 1 + usize::from(('\u{3040}'..='\u{d7a3}').contains(c));
    letters.collect::<BTreeSet<_>>().iter().map(weight).sum::<usize>() >= 3
}

/// Whether the prose in `line` holds too few cells to be a row of `input` with a remark or a slip.
fn is_title(line: Span<'_>, input: Span<'_>) -> bool {
    // The last row shows what cells look like, since the next line may be another title.
    let last = input.lines().last().unwrap_or(input);
    let is_spelled_out = last.fields().flatten().any(|field| field.plain.is_some());
    let is_booleans = is_spelled_out && !last.fields().flatten().any(Span::is_float);
    let has_symbols = !is_spelled_out && !array::starts(input.first_line());
    let symbols: BTreeSet<char> = last.written().chars().filter(|_| has_symbols).collect();
    let is_gap = |c: char| is_blank(c) || ",;\"'".contains(c);
    let is_cell = |c: char| c.is_ascii_digit() || (symbols.contains(&c) && !is_gap(c));
    let is_letter = |c: char| c.is_alphabetic() && !is_cell(c);

    let text = line.written();
    let cells = |text: &str| text.matches(is_cell).count();
    let is_run_of_cells = |between_letters: &str| {
        between_letters.split(is_gap).filter(|word| cells(word) > 0).count() > 1
            || cells(between_letters) >= last.width().max(2)
    };
    let starts_with_cell = text.split(is_gap).next().is_some_and(|word| word.chars().all(is_cell))
        && !text.starts_with("# ");
    // One unbroken run of characters is a title only as a name: `maze1`, but not `01abc` or `abc.#`.
    let in_name = |c: char| c.is_alphanumeric() || !c.is_ascii() || "_:".contains(c);
    let is_name = text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(in_name);
    // `oops 1` among rows of two cells is one of them.
    let next = input.first_line().tidy();
    let fits = |row: Span<'_>| row.fields().count() == line.fields().count();
    let has_lone_cell = line.fields().flatten().any(|field| field.text().chars().all(is_cell));
    let stands_for_row = fits(next) && fits(last.tidy()) && (has_lone_cell || is_booleans);

    has_words(text.chars().filter(|&c| is_letter(c)))
        && text.matches(is_letter).map(str::len).sum::<usize>() >= cells(text)
        && !text.split(is_letter).any(is_run_of_cells)
        && !starts_with_cell
        && (is_name || text.contains(is_gap))
        && !stands_for_row
}

impl Span<'_> {
    /// Whether this line would be a row as wide as `next`, if any character could be a cell.
    pub(crate) fn is_shaped_like(self, next: Self) -> bool {
        let is_symbol =
            |value: Result<Self, _>| value.is_ok_and(|value| value.chars().count() == 1);
        self.values().all(is_symbol)
            && self.values().count() == next.values().count()
            && !next.fields().flatten().any(Span::is_float)
    }
}
