//! Text to a [`Road`].

mod lines;

use std::str::FromStr;

use bfs_input::{Alphabet, Error, Notes, Span, Table, MAX_CELLS};

use crate::{Lane, Road};

const OBSTACLES: Alphabet<Option<Lane>> = Alphabet::new(&[
    (b'0', None),
    (b'1', Some(Lane::One)),
    (b'2', Some(Lane::Two)),
    (b'3', Some(Lane::Three)),
]);

/// Reads a count of points or of segments, which may be left out, and then 0 or a lane for each point.
impl FromStr for Road {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_noting(text, &mut Notes::new())
    }
}

impl Road {
    /// Reads a road as [`str::parse`] does, and adds to `notes` what it skips or joins.
    ///
    /// # Errors
    /// If the text is not one road: it may be damaged, or be several roads, or a table.
    pub fn parse_noting(text: &str, notes: &mut Notes) -> Result<Self, Error> {
        let limit = format!("at most {MAX_CELLS} points");
        if text.len() > MAX_CELLS && fewest_points(text) > MAX_CELLS {
            return Err(Span::new(text)?.error(limit, "more"));
        }
        let table = Table::noting(text, notes)?;
        let mut rows = table.rows();
        let first_row = rows.next().unwrap_or(table.end());
        let (first, after_first) = first_row.split_field()?;
        // A road starts with 0, and a count never does.
        let count = first.number().filter(|_| !table.is_array() && !first.text().starts_with('0'));
        match count {
            None => lines::expect_one_road(text, &table, notes)?,
            // This may be no count, but the first of a column of indices.
            Some(1) => lines::expect_no_table(&table)?,
            Some(_) => {}
        }
        let rows =
            std::iter::once(if count.is_some() { after_first } else { first_row }).chain(rows);
        let rows = rows.filter(|row| !row.text().is_empty());

        if count.is_some_and(|count| count > MAX_CELLS) {
            return Err(first.unexpected(limit));
        }
        let points: usize = rows.clone().map(Span::width).sum();
        if points > MAX_CELLS {
            return Err(first.error(limit, points));
        }
        let (mut obstacles, mut ends) = (Vec::with_capacity(points), None);
        for row in rows {
            let known = obstacles.len();
            if let Err(error) = OBSTACLES.read(row, &mut obstacles) {
                // The commas in `0,1;2,3;0` are not decimal, since a lane is a whole number.
                let has_fraction = [",1", ",2", ",3"].iter().any(|part| row.text().contains(part));
                if !has_fraction || row.fields().count() != row.width() {
                    return Err(error);
                }
                obstacles.truncate(known);
                row.fields().try_for_each(|field| OBSTACLES.read(field?, &mut obstacles))?;
            }
            ends.get_or_insert((row, row)).1 = row;
        }

        if let Some(count) = count.filter(|&count| count != points && count + 1 != points) {
            return Err(
                first.error(format!("{count} or {} values after this count", count + 1), points)
            );
        }
        let (head, tail) = ends.unwrap_or((first_row, first_row));
        let blocked_end = match (obstacles.first(), obstacles.last()) {
            (Some(None), Some(None)) => return Ok(Self { obstacles }),
            (Some(None), _) => tail.values().last(),
            _ => head.values().next(),
        };
        Err(blocked_end
            .unwrap_or(Ok(table.end()))?
            .unexpected("0, as both ends of a road are clear"))
    }
}

/// How many points `text` has at least, found in one quick pass: the digits from its first 0 on.
/// With decimals or words, a digit need not be a point, so none is counted.
fn fewest_points(text: &str) -> usize {
    let bytes = text.as_bytes();
    // A count may end in zeros, and a title may hold one.
    let is_first = |two: &[u8]| !two[0].is_ascii_alphanumeric() && two[1] == b'0';
    let start = if bytes[0] == b'0' { 0 } else { bytes.windows(2).position(is_first).unwrap_or(0) };
    let (mut digits, mut has_words) = (0, false);
    for block in bytes[start..].chunks(128) {
        digits += usize::from(block.iter().map(|byte| u8::from(byte.is_ascii_digit())).sum::<u8>());
        has_words |= block
            .iter()
            .fold(false, |any, &byte| any | (byte == b'.') | byte.is_ascii_alphabetic());
    }
    if has_words {
        0
    } else {
        digits
    }
}
