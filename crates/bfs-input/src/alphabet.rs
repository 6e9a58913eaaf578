//! From the characters of a row to the values of its cells.

use crate::{array, Error, Span};

/// What is expected where a row has a longer value.
pub(crate) const ONE_CHARACTER: &str = "one character between separators";

/// The ASCII characters that a cell may be, and what each means.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet<T: 'static> {
    common: &'static [(u8, T)],
    rare: &'static [(u8, T)],
}

impl<T: Copy> Alphabet<T> {
    /// An alphabet of a few symbols. Evenly spaced rows of these are read many cells at a time.
    pub const fn new(symbols: &'static [(u8, T)]) -> Self {
        Self { common: symbols, rare: &[] }
    }

    /// Adds symbols that few cells have, such as a start mark.
    #[must_use]
    pub const fn with_rare(self, symbols: &'static [(u8, T)]) -> Self {
        Self { rare: symbols, ..self }
    }

    /// Appends the cells of `row` to `cells`.
    ///
    /// # Errors
    /// If the row is malformed, or holds something outside the alphabet.
    pub fn read(&self, row: Span<'_>, cells: &mut Vec<T>) -> Result<(), Error> {
        self.read_marked(row, cells, &mut |_, _| Ok(()))
    }

    /// Also shows `mark` each rare symbol, with its index in `cells`.
    pub(crate) fn read_marked<'a>(
        &self,
        row: Span<'a>,
        cells: &mut Vec<T>,
        mark: &mut dyn FnMut(Span<'a>, usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let known = cells.len();
        if self.read_even(row.text().as_bytes(), cells) {
            return Ok(());
        }
        cells.truncate(known);
        row.expect_no_decimal_commas()?;
        // In an alphabet of digits and points, `1.0` is three cells.
        let (literal, fields) = if self.spells(row) { (row, row.end()) } else { (row.end(), row) };
        for value in literal.chars().map(Ok).chain(fields.values()) {
            let value = value?;
            if let Some(cell) = meaning(self.common, value) {
                cells.push(cell);
            } else if let Some(cell) = meaning(self.rare, value) {
                mark(value, cells.len())?;
                cells.push(cell);
            } else {
                return Err(self.refuse(value));
            }
        }
        Ok(())
    }

    /// Why `value` is not a cell.
    #[cold]
    fn refuse(&self, value: Span<'_>) -> Error {
        match value.chars().find(|&symbol| !self.has(symbol)) {
            _ if value.text() == array::ELLIPSIS => array::elided(value),
            _ if value.is_long_number() => value.unexpected(ONE_CHARACTER),
            _ if value.is_float() => {
                value.unexpected(Self::list(&[*self])).needing(Error::OTHER_SYMBOLS)
            }
            Some(stray) => stray.unexpected(Self::list(&[*self])).needing(Error::OTHER_SYMBOLS),
            None => value.unexpected(ONE_CHARACTER),
        }
    }

    /// Whether `row` looks like one float or boolean, and yet each of its characters is a cell.
    pub(crate) fn spells(&self, row: Span<'_>) -> bool {
        row.made_plain().plain.is_some() && row.chars().all(|symbol| self.has(symbol))
    }

    /// Reads `010` or `0 1 0` with a pass for each symbol, which the compiler vectorises.
    /// Any other row makes it return false, and leave rubbish after the cells there were.
    fn read_even(&self, bytes: &[u8], cells: &mut Vec<T>) -> bool {
        let (Some(&(_, filler)), Some(&last)) = (self.common.first(), bytes.last()) else {
            return false;
        };
        match bytes.get(1) {
            Some(&gap @ (b' ' | b'\t' | b',' | b';')) => {
                let is_pair = |pair: &[u8], symbol| {
                    u16::from_le_bytes([pair[0], pair[1]]) == u16::from_le_bytes([symbol, gap])
                };
                bytes.len() % 2 == 1
                    && self.translate::<2>(bytes, cells, filler, is_pair)
                    && self.read_even(&[last], cells)
            }
            _ => self.translate::<1>(bytes, cells, filler, |byte, symbol| byte[0] == symbol),
        }
    }

    #[inline(always)]
    fn translate<const STRIDE: usize>(
        &self,
        bytes: &[u8],
        cells: &mut Vec<T>,
        filler: T,
        is: impl Fn(&[u8], u8) -> bool,
    ) -> bool {
        // A block is as many cells as an 8-bit counter can count.
        bytes.chunks(STRIDE * 224).all(|block| {
            let known = cells.len();
            cells.resize(known + block.len() / STRIDE, filler);
            let mut matched = 0_u8;
            for &(symbol, value) in self.common {
                for (cell, text) in cells[known..].iter_mut().zip(block.chunks_exact(STRIDE)) {
                    let hit = is(text, symbol);
                    *cell = if hit { value } else { *cell };
                    matched = matched.wrapping_add(u8::from(hit));
                }
            }
            usize::from(matched) == block.len() / STRIDE
        })
    }

    pub(crate) fn has(&self, symbol: Span<'_>) -> bool {
        meaning(self.common, symbol).or(meaning(self.rare, symbol)).is_some()
    }

    /// What the ASCII character `symbol` means, if it is in the alphabet.
    pub(crate) fn meaning_of(&self, symbol: u8) -> Option<T> {
        let mut symbols = self.common.iter().chain(self.rare);
        symbols.find(|&&(known, _)| known == symbol).map(|&(_, value)| value)
    }

    /// "`a`, `b` or `c`"
    pub(crate) fn list(alphabets: &[Self]) -> String {
        let symbols = alphabets.iter().flat_map(|each| each.common.iter().chain(each.rare));
        let mut names: Vec<_> =
            symbols.map(|&(symbol, _)| format!("`{}`", char::from(symbol))).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            last
        } else {
            format!("{} or {last}", names.join(", "))
        }
    }
}

impl Span<'_> {
    /// Whether this is a number such as `255` or `-1`, which no choice of symbols makes a cell.
    pub(crate) fn is_long_number(self) -> bool {
        self.text().len() > 1 && self.text().parse::<i32>().is_ok()
    }
}

fn meaning<T: Copy>(symbols: &[(u8, T)], text: Span<'_>) -> Option<T> {
    symbols.iter().find(|(symbol, _)| text.text().as_bytes() == [*symbol]).map(|&(_, value)| value)
}
