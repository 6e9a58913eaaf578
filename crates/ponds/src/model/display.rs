//! A field as text.

use std::fmt;

use crate::Field;

/// Rows of `W` and `.`, which parse back to the same field.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("\n"))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Field").field(&self.lines()).finish()
    }
}

impl Field {
    fn lines(&self) -> Vec<String> {
        let symbol = |&is_wet: &bool| if is_wet { 'W' } else { '.' };
        self.water().iter_rows().map(|row| row.iter().map(symbol).collect()).collect()
    }
}
