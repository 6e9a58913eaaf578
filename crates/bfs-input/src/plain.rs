//! Whole numbers as programs and spreadsheets print them: `1.`, `1.000e+00`, `True`, `np.int64(1)`.

use crate::{Error, Span};

impl Span<'_> {
    /// This field, reading as plain digits if it is a boolean or a float with a whole value.
    pub(crate) fn made_plain(self) -> Self {
        let plain = match self.written() {
            "True" | "true" | "TRUE" | "np.True_" => Some(1),
            "False" | "false" | "FALSE" | "np.False_" => Some(0),
            text if text.starts_with("np.") => numpy_scalar(text),
            text => whole(text),
        };
        Self { plain, ..self }
    }

    /// Whether this is written as a float, whole or not.
    pub(crate) fn is_float(self) -> bool {
        float(self.written()).is_some()
    }

    /// Checks a row of cells. `1,0;0,0` may be four cells, two rows, or two numbers from a
    /// spreadsheet that writes decimal commas.
    pub(crate) fn expect_no_decimal_commas(self) -> Result<(), Error> {
        let text = self.written();
        let Some(comma) = text.find(',') else { return Ok(()) };
        let (mut numbers, mut with_comma) = (0, 0);
        let pieces = text.split(|c: char| c == ';' || c.is_whitespace());
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            let piece = piece.trim_matches('"');
            let (whole, fraction) = piece.split_once(',').unwrap_or((piece, "0"));
            if !is_digits(whole) || !is_digits(fraction.split(['e', 'E']).next().unwrap_or("")) {
                return Ok(());
            }
            numbers += 1;
            with_comma += usize::from(whole.len() < piece.len());
        }
        // Among spaces, a comma here and there is only careless typing.
        if numbers > 1 && (with_comma == numbers || text.contains([';', '\t'])) {
            return Err(self.slice(comma, comma + 1).decimal_comma());
        }
        Ok(())
    }

    pub(crate) fn decimal_comma(self) -> Error {
        self.error("one kind of separator", "also a comma, which may be a decimal comma")
            .with_hint("write whole numbers without decimals, and each row on its own line")
    }
}

/// A number with a point, a signed exponent, or both. `01.` and `1E0` are rows of cells.
fn float(text: &str) -> Option<f64> {
    let number = text.strip_prefix('-').unwrap_or(text).as_bytes();
    if !matches!(number, [b'0', b'.' | b'e' | b'E', ..] | [b'1'..=b'9', ..]) || text.len() > 64 {
        return None;
    }
    let exponent = text.split_once(['e', 'E']).map(|(_, exponent)| exponent);
    let is_float = exponent.map_or(text.contains('.'), |digits| digits.starts_with(['+', '-']));
    text.parse().ok().filter(|_| is_float)
}

/// The value of a float that is whole and small, and not merely rounded so, as 0.999… would be.
fn whole(text: &str) -> Option<u8> {
    let value = float(text).filter(|&value| value == f64::from(value as u8))?;
    let digits = text.split(['e', 'E']).next()?.trim_matches(['-', '0', '.']);
    (digits.len() <= 4).then_some(value as u8)
}

/// The value of `np.int64(1)` or `np.float32(1.0)`, as numpy prints the entries of a list.
fn numpy_scalar(text: &str) -> Option<u8> {
    let (kind, value) = text.strip_suffix(')')?.split_once('(')?;
    let value = value.parse().ok().or_else(|| whole(value));
    value.filter(|_| ["np.int", "np.uint", "np.float"].iter().any(|name| kind.starts_with(name)))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
