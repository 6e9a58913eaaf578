//! Cutting a row at its separators.

use crate::chars::{is_blank, position};
use crate::{Error, Span};

pub(crate) const QUOTES: [char; 2] = ['"', '\''];
pub(crate) const SEPARATORS: [char; 5] = [',', ';', '，', '；', '、'];

pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';') || (!c.is_ascii() && SEPARATORS.contains(&c))
}

/// Whether `byte` is an ASCII character that is neither a blank, a separator nor a quote.
fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_graphic() & !matches!(byte, b',' | b';' | b'"' | b'\'')
}

impl<'a> Span<'a> {
    /// The first field of a row, unquoted and [plain](Span::text), and the rest of the row.
    ///
    /// # Errors
    /// If the field is empty or its quotes do not match.
    pub fn split_field(self) -> Result<(Self, Self), Error> {
        let ends = |c: char| is_blank(c) || is_separator(c);
        // A space in quotes is a cell of a drawing.
        if let [b'"', b' ', b'"', ..] | [b'\'', b' ', b'\'', ..] = self.written().as_bytes() {
            let rest = self.split_at(3).1.skip(is_blank);
            return Ok((self.slice(1, 2), rest.eat(&SEPARATORS).unwrap_or(rest)));
        }
        let (raw, rest) = self.split_before(ends);
        let field = raw.unquoted();
        if field.is_empty() {
            let hint = "write a value in each cell, and delete any row or column of labels";
            return Err(self.first().error("a value", "an empty field").with_hint(hint));
        }
        if let Some(at) = field.written().find(QUOTES) {
            return Err(field
                .slice(at, at + 1)
                .error("one value in a pair of quotes", "a lone quote"));
        }
        let rest = rest.skip(is_blank);
        let field = if field.end - field.start > 1 { field.made_plain() } else { field };
        Ok((field, rest.eat(&SEPARATORS).unwrap_or(rest)))
    }

    /// The fields of a row, unquoted. They end after the first error.
    pub fn fields(self) -> impl Iterator<Item = Result<Self, Error>> {
        let mut rest = self.trim();
        std::iter::from_fn(move || {
            let split = (!rest.is_empty()).then(|| rest.split_field())?;
            rest = split.as_ref().map_or(rest.end(), |(_, after)| *after);
            Some(split.map(|(field, _)| field))
        })
    }

    /// The values of a row, spaced or not: its fields or, if it has only one, that one's characters.
    pub fn values(self) -> impl Iterator<Item = Result<Self, Error>> {
        let (unspaced, spaced) = match self.split_field() {
            Ok((only, rest)) if rest.is_empty() => (only, rest),
            _ => (self.end(), self),
        };
        unspaced.chars().map(Ok).chain(spaced.fields())
    }

    /// The [values](Span::values) of a row that must have `count` of them.
    ///
    /// # Errors
    /// If it is malformed, or has more or fewer. `what` names them in the message.
    pub fn exactly(self, count: usize, what: &str) -> Result<Vec<Self>, Error> {
        let values = self.values().take(count.saturating_add(1)).collect::<Result<Vec<_>, _>>()?;
        if values.len() == count {
            return Ok(values);
        }
        let place = values.get(count).copied().unwrap_or(self.end());
        Err(place.error(format!("{count} {what}"), self.values().count()))
    }

    /// Checks a line that stands alone. In `1 0; 0 1`, one separator would seem to end a row.
    ///
    /// # Errors
    /// At the first separator that differs from the one before it.
    pub fn expect_one_separator(self) -> Result<(), Error> {
        self.expect_no_decimal_commas()?;
        let may_separate = |byte: u8| (byte == b',') | (byte == b';') | !byte.is_ascii();
        let has_any = position(self.written().as_bytes(), may_separate).is_some();
        let (mut rest, mut usual) = (if has_any { self.trim() } else { self.end() }, None);
        while !rest.is_empty() {
            let (field, after) = rest.split_field()?;
            if after.is_empty() {
                break;
            }
            let gap = Self { start: field.end, end: after.start, ..self };
            let separator = gap.written().chars().find(|&c| is_separator(c));
            // A Chinese keyboard types either comma.
            let separator = separator.map(|c| matches!(c, ';' | '；'));
            if *usual.get_or_insert(separator) != separator {
                let error = gap.error("one kind of separator", "two");
                return Err(
                    error.with_hint("if these are several rows, write each on its own line")
                );
            }
            rest = after;
        }
        Ok(())
    }

    /// How many cells a well-formed row has, found without parsing it if each is one character.
    pub fn width(self) -> usize {
        // Every float and every boolean has a point or an `e`. A drawing has points but no digits.
        let (bytes, is_e) = (self.written().as_bytes(), |byte: u8| byte | 0x20 == b'e');
        if position(bytes, |byte| is_e(byte) | (byte == b'.')).is_some()
            && position(bytes, |byte| is_e(byte) | byte.is_ascii_digit()).is_some()
        {
            let width = |field: Self| field.plain.map_or_else(|| field.symbols(), |_| 1);
            if let Ok(width) = self.fields().map(|field| field.map(width)).sum() {
                return width;
            }
        }
        self.symbols()
    }

    /// How many characters are neither blanks, separators nor quotes.
    fn symbols(self) -> usize {
        let count = |block: &[u8]| block.iter().map(|&byte| u8::from(is_symbol(byte))).sum::<u8>();
        self.written().as_bytes().chunks(128).map(|block| usize::from(count(block))).sum()
    }

    /// The inside of a pair of quotes, if that is what this span is, and otherwise the span itself.
    pub(crate) fn unquoted(self) -> Self {
        let inside = |quote| {
            self.written()
                .strip_prefix(quote)?
                .strip_suffix(quote)
                .filter(|text| !text.contains(quote))
        };
        QUOTES
            .into_iter()
            .find_map(inside)
            .map_or(self, |text| self.slice(1, 1 + text.len()).trim())
    }

    /// A row without the quotes around it and the empty fields at its end.
    pub(crate) fn tidy(self) -> Self {
        let mut text = self.written();
        // Most rows have nothing to lose.
        if text.bytes().next().is_some_and(is_symbol)
            && text.bytes().next_back().is_some_and(is_symbol)
        {
            return self;
        }
        loop {
            text = text.trim_end_matches(|c| is_blank(c) || is_separator(c));
            match text.strip_suffix("\"\"") {
                Some(shorter) => text = shorter,
                None => return self.slice(0, text.len()).trim().unquoted(),
            }
        }
    }
}
