//! Whole numbers as programs and spreadsheets print them: `1.`, `1.000e+00`, `True`, `np.int64(1)`.

use crate::{Error, Span};

impl Span<'_> {
    /// This field, reading as plain digits if it is a boolean or a float with a whole value.
    pub(crate) fn made_plain(self) -> Self {
        let plain = match self.written() {
            "True" | "true" | "TRUE" | "np.True_" => Some(1),
            "False" | "false" | "FALSE" | "np.False_" => Some(0),
            text if text.starts_with("np.") => numpy_scalar(text),
            text => Float::parse(text).and_then(Float::whole),
        };
        Self { plain, ..self }
    }

    /// Whether this is written as a float, whole or not.
    pub(crate) fn is_float(self) -> bool {
        Float::parse(self.written()).is_some()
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

/// A number with a point, a signed exponent, or both.
struct Float<'a> {
    negative: bool,
    before_point: &'a str,
    after_point: &'a str,
    exponent: i8,
}

impl<'a> Float<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let split_digits =
            |text: &'a str| text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let (before_point, rest) = split_digits(text.strip_prefix('-').unwrap_or(text));
        let is_padded = before_point.len() > 1 && before_point.starts_with('0');
        if before_point.is_empty() || is_padded || rest.is_empty() {
            return None;
        }
        let (after_point, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let exponent = match rest.strip_prefix(['e', 'E']) {
            // Without a sign, `1E0` is three cells of a maze.
            Some(signed) if signed.starts_with(['+', '-']) => signed.parse().ok()?,
            _ if rest.is_empty() => 0,
            _ => return None,
        };
        Some(Self { negative: text.starts_with('-'), before_point, after_point, exponent })
    }

    /// The exact value, if it is whole and small. An `f64` would round 0.99999999999999999 to 1.
    fn whole(self) -> Option<u8> {
        let after_point = self.after_point.trim_end_matches('0');
        let digits = self.before_point.bytes().chain(after_point.bytes());
        let mut digits = digits.map(|digit| digit - b'0');
        let value = digits.try_fold(0_u8, |sum, digit| sum.checked_mul(10)?.checked_add(digit))?;
        let zeros = usize::try_from(self.exponent).ok()?.checked_sub(after_point.len())?;
        let value = (0..zeros).try_fold(value, |value, _| value.checked_mul(10))?;
        (value == 0 || !self.negative).then_some(value)
    }
}

/// The value of `np.int64(1)` or `np.float32(1.0)`, as numpy prints the entries of a list.
fn numpy_scalar(text: &str) -> Option<u8> {
    let (kind, value) = text.strip_suffix(')')?.split_once('(')?;
    let value = value.parse().ok().or_else(|| Float::parse(value)?.whole());
    value.filter(|_| ["np.int", "np.uint", "np.float"].iter().any(|name| kind.starts_with(name)))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
